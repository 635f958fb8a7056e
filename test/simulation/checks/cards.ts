import { CARDS, ensure } from './violation.ts';

/** In any field or sentence, so that a leak through something new is found too. */
const RUN_OF_CARDS = /\b(?:[2-9TJQKA][cdhs])+\b/g;
const LONG_HEX = /[0-9a-f]{32,}/g;
const EVERYONE = '*';
export const AUDITOR_ID = 'auditor';

/** The end of an id can read as cards. */
const STAND_IN_NAME = /Player [0-9a-f]{6}\b/g;

const cardsIn = (text) =>
  text
    .replace(STAND_IN_NAME, '')
    .match(RUN_OF_CARDS)
    ?.flatMap((run) => (run.length > 2 ? run.match(/../g) : run)) ?? [];

/** From the log, who may see each card of each hand, and from which version. All that is sent is held to that. */
export function cardCheck() {
  const tables = new Map();
  /** Deck secrets and commit salts would give cards away, and the secret of a tournament its seat draws. */
  const secrets = new Set();
  const drawSecrets = new Map();

  function open(hand, viewer, cards, version) {
    if (!hand.seenFrom.has(viewer)) hand.seenFrom.set(viewer, new Map());
    const seen = hand.seenFrom.get(viewer);
    for (const card of cards) if (!seen.has(card)) seen.set(card, version);
  }

  function enter(hands, event, { stream, version, actor, command }) {
    const hand = hands.at(-1);
    if (event.type === 'handStarted') {
      const players = event.players.map(({ playerId }) => playerId);
      hands.push({ version, players, folded: new Set(), seenFrom: new Map(), isOver: false });
    } else if (event.type === 'cardsDealt') {
      open(hand, event.face === 'up' ? EVERYONE : hand.players[event.player], event.cards, version);
      open(hand, AUDITOR_ID, event.cards, version);
    } else if (event.type === 'boardDealt') open(hand, EVERYONE, event.cards, version);
    else if (event.type === 'folded') hand.folded.add(event.player);
    else if (event.type === 'handEnded') Object.assign(hand, { isOver: true, endedAt: version });
    else if (event.type === 'shown') {
      const isByChoice = command.type === 'show' && actor.id === hand.players[event.player];
      const isShowdown = !hand.folded.has(event.player) && hand.players.length - hand.folded.size > 1;
      ensure(isByChoice || isShowdown, CARDS, () => `${stream}@${version} shows a hand that need not be.`);
      open(hand, EVERYONE, event.cards, version);
    }
  }

  function checkText(text, viewer, hand = undefined, version = Number.POSITIVE_INFINITY) {
    const [common, own] = [hand?.seenFrom.get(EVERYONE), hand?.seenFrom.get(viewer)];
    const hidden = cardsIn(text).find((card) => !(common?.get(card) <= version || own?.get(card) <= version));
    ensure(!hidden, CARDS, () => `${viewer} was sent ${hidden} in ${text.slice(0, 120)}`);
  }

  function checkSecrets(text, viewer) {
    const isLeaked = text.match(LONG_HEX)?.some((hex) => secrets.has(hex));
    ensure(!isLeaked, CARDS, () => `${viewer} was sent a secret or a commit's salt.`);
  }

  /** A card's salt and its published hash give the card in 52 guesses. */
  function checkProofs(events, viewer) {
    for (const { type, cards, proofs } of events ?? []) {
      const isLeaked = proofs?.some(({ salt }, index) => salt !== null && !cards?.[index]);
      ensure(!isLeaked, CARDS, () => `${viewer} was sent the salt of a hidden card in ${type}.`);
    }
  }

  function checkView({ viewer, text, stream, view, version }) {
    const hands = tables.get(stream);
    const result = view.lastHand ? JSON.stringify(view.lastHand) : '';
    if (result) checkText(result, EVERYONE, hands[view.lastHand.number - 1], version);
    const cut = text.indexOf(result);
    const latest = hands.findLast((hand) => hand.version <= version);
    checkText(text.slice(0, cut), viewer, latest, version);
    checkText(text.slice(cut + result.length), viewer, latest, version);
  }

  function checkPatch({ viewer, stream, version, message }) {
    const hands = tables.get(stream);
    const { lastHand = null, ...changes } = message.changes;
    checkText(
      JSON.stringify(lastHand),
      EVERYONE,
      hands.findLast((hand) => hand.endedAt <= version),
      version,
    );
    checkText(
      JSON.stringify({ ...message, changes }),
      viewer,
      hands.findLast((hand) => hand.version <= version),
      version,
    );
  }

  function checkRawLog(commits) {
    for (const { stream, version } of commits) {
      const hand = tables.get(stream).findLast((started) => started.version <= version);
      ensure(hand?.isOver !== false, CARDS, () => `The auditor was sent ${stream}@${version} in mid-hand.`);
    }
  }

  return {
    committed(commit, item) {
      for (const { type, secret } of commit.events) {
        if (type === 'tournamentCreated') {
          drawSecrets.set(commit.stream, secret);
          secrets.add(secret);
        }
        if (type === 'tournamentClosed') secrets.delete(drawSecrets.get(commit.stream));
      }
      if (!commit.stream.startsWith('table/')) return;
      if (commit.version === 1) tables.set(commit.stream, []);
      for (const event of commit.events) enter(tables.get(commit.stream), event, commit);
      for (const secret of [commit.salt, ...Object.values(JSON.parse(item.secrets ?? '{}'))])
        secrets.add(secret);
    },

    sent(outgoing) {
      const { viewer, text, message, path, stream, view, handNumber, summaries } = outgoing;
      if (viewer === AUDITOR_ID && path.startsWith('/v1/log/')) return checkRawLog(message.items ?? []);
      checkSecrets(text, viewer);
      checkProofs(message.events, viewer);
      if (view) return checkView(outgoing);
      if (message.type === 'patch') return checkPatch(outgoing);
      const finished = (table, number) => [tables.get(table)[number - 1]].find((hand) => hand?.isOver);
      if (!summaries) return checkText(text, viewer, handNumber && finished(stream, handNumber));
      for (const { stream: table, summary } of summaries)
        checkText(JSON.stringify(summary), EVERYONE, finished(table, summary.number));
    },

    logged(message, { error, ...ids }) {
      const line = `${message} ${JSON.stringify(ids)} ${error?.message}`;
      checkSecrets(line, 'The log');
      checkText(line, 'The log');
    },
  };
}
