import { expect } from 'vitest';

const CARDS = String.raw`\[[2-9TJQKA][cdhs](?: [2-9TJQKA][cdhs])*\]`;
const NAME = '([^:()[\\]]+?)';
const ALL_IN = '( and is all-in)?';
const line = (pattern) => new RegExp(`^${pattern}$`);

const HEADER = line(
  String.raw`PokerStars Hand #(\d+): (?: |Tournament #\d+, (?:\d+\+(?:\d+\+)?0|Freeroll ) )[\w'+/ -]+ Limit (?:- Level [IVXLC]+ )?\((?:\d+/\d+|Button Blind \d+ - Ante \d+ )\) - \d{4}/\d\d/\d\d \d\d:\d\d:\d\d ET`,
);
const TABLE = line(String.raw`Table '([^']+)' \d+-max(?: \(Play Money\))?(?: Seat #\d+ is the button)?`);
const WITHOUT_CHIPS = [
  `${NAME}: (?:checks|folds|mucks hand|doesn't show hand|stands pat(?: on ${CARDS})?)`,
  `${NAME}: discards (?:1 card|[2-5] cards)(?: ${CARDS})?`,
  String.raw`${NAME}: shows ${CARDS}(?: \([\w ,:;-]+\))?`,
  `Dealt to ${NAME}(?: ${CARDS}){1,2}`,
  `${NAME} has timed out`,
  String.raw`${NAME} finished the tournament in \d+(?:st|nd|rd|th) place(?: and received \d+\.)?`,
  String.raw`${NAME} wins the tournament and receives \d+ - congratulations!`,
].map(line);
const OUTCOME = line(
  String.raw`Seat (\d+): ${NAME}(?: \((?:button|(?:small|big|button) blind)\))* (?:folded [\w ]+(?: \(didn't bet\))?|mucked(?: ${CARDS})?|collected \((\d+)\)|showed ${CARDS} and (?:lost|won \((\d+)\)) with [\w ,:;-]+?(?:, and (?:lost|won \((\d+)\)) with [\w ,:;-]+)?)`,
);

/** Reads one hand as a tracker would. It throws on a line that it does not know, or on chips that do not add up. */
export function readPokerStars(text) {
  const [body, summary, ...more] = text.trimEnd().split('\n*** SUMMARY ***\n');
  const [header, table, ...lines] = body.split('\n');
  const must = (isTrue, what) => isTrue || expect.fail(`${what}, in:\n${text}`);
  must(more.length === 0 && HEADER.test(header) && TABLE.test(table), 'The heading is unreadable');
  const players = new Map();
  const named = (name) => must(players.has(name), `${name} has no seat`) && players.get(name);
  const sumOf = (field) => [...players.values()].reduce((total, player) => total + player[field], 0);

  function pay(name, amount, allIn, isLive = true) {
    const player = named(name);
    player.stack -= amount;
    player.paid += amount;
    if (isLive) player.bet += amount;
    must(player.stack >= 0 && (player.stack === 0) === Boolean(allIn), `${name} has ${player.stack} left`);
  }

  function takeBounty(winners, loser, amount) {
    for (const name of winners) must(named(name).won > 0, `${name} has a bounty and no pot`);
    named(loser).bounty -= amount;
  }

  const rules = [
    [
      String.raw`Seat (\d+): ${NAME} \((\d+) in chips(?:, (\d+) bounty)?\)`,
      (seat, name, stack, bounty = 0) => {
        must(!players.has(name), `${name} has two seats`);
        players.set(name, {
          seat: seat - 1,
          name,
          stack: Number(stack),
          bounty: +bounty,
          bet: 0,
          paid: 0,
          won: 0,
        });
      },
    ],
    [
      String.raw`${NAME}: posts the ante (\d+)${ALL_IN}`,
      (name, ante, allIn) => pay(name, +ante, allIn, false),
    ],
    [
      String.raw`${NAME}: (?:posts (?:(?:small|big|button) blind|straddle)|brings in for|calls|bets) (\d+)${ALL_IN}`,
      (name, amount, allIn) => pay(name, +amount, allIn),
    ],
    [
      String.raw`${NAME}: raises [1-9]\d* to (\d+)${ALL_IN}`,
      (name, to, allIn) => pay(name, to - named(name).bet, allIn),
    ],
    [String.raw`Uncalled bet \((\d+)\) returned to ${NAME}`, (amount, name) => pay(name, -amount)],
    [
      String.raw`${NAME} collected (\d+) from (?:pot|main pot|side pot(?:-\d)?)`,
      (name, amount) => {
        named(name).won += Number(amount);
      },
    ],
    [
      String.raw`\*\*\* (?:HOLE CARDS|DEALING HANDS|3rd STREET|(?:FIRST |SECOND )?SHOW DOWN) \*\*\*|No low hand qualified`,
      () => {},
    ],
    [
      String.raw`${NAME} (?:wins|split) the (\d+) bounty for eliminating ${NAME}`,
      (winners, amount, loser) => takeBounty(winners.split(', '), loser, +amount),
    ],
    [
      String.raw`${NAME} wins (\d+) for (?:eliminating|splitting the elimination of) ${NAME} and their own bounty increases by (\d+) to (\d+)`,
      (name, paid, loser, added, own) => {
        takeBounty([name], loser, +paid + +added);
        named(name).bounty += Number(added);
        must(named(name).bounty === +own, `${name}'s bounty is not ${own}`);
      },
    ],
    // A single draw has no heading, so its first discard starts the round.
    [
      String.raw`\*\*\* (?:(?:FIRST |SECOND )?(?:FLOP|TURN|RIVER)|[456]th STREET|\w+ DRAW) \*\*\*(?: ${CARDS})*|[^:]+: (?:discards|stands pat).*`,
      () => {
        for (const player of players.values()) player.bet = 0;
      },
    ],
  ].map(([pattern, apply]) => [line(`(?:${pattern})`), apply]);
  rules.push(...WITHOUT_CHIPS.map((pattern) => [pattern, named]));

  for (const next of lines) {
    const matching = rules.filter(([pattern]) => pattern.test(next));
    must(matching.length > 0, `"${next}" is unreadable`);
    for (const [pattern, apply] of matching) apply(...pattern.exec(next).slice(1));
  }

  const [totals, ...rest] = summary.split('\n');
  const [, pot, parts, rake] = /^Total pot (\d+)((?: \w+ pot(?:-\d)? \d+\.)*) \| Rake (\d+)$/.exec(totals);
  must(+pot === sumOf('paid') && pot - rake === sumOf('won'), 'The pot is not what was paid and won');
  const inParts = parts.match(/\d+(?=\.)/g)?.reduce((total, part) => total + Number(part), 0);
  must((inParts ?? sumOf('won')) === sumOf('won'), 'The pots do not add up');
  const outcomes = rest.filter(
    (next) => !line(`Hand was run twice|(?:FIRST |SECOND )?Board ${CARDS}`).test(next),
  );
  must(outcomes.length === players.size, 'The summary misses a seat');
  for (const outcome of outcomes) {
    const [, seat, name, collected, won, wonAgain = 0] =
      OUTCOME.exec(outcome) ?? must(false, `"${outcome}" is unreadable`);
    must(
      named(name).seat === seat - 1 && named(name).won === Number(collected ?? won ?? 0) + Number(wonAgain),
      `"${outcome}" is wrong`,
    );
  }
  return {
    number: HEADER.exec(header)[1],
    table: TABLE.exec(table)[1],
    rake: Number(rake),
    names: [...players.keys()],
    bounties: Object.fromEntries([...players.values()].map(({ name, bounty }) => [name, bounty])),
    stacks: Object.fromEntries([...players.values()].map(({ seat, stack, won }) => [seat, stack + won])),
  };
}
