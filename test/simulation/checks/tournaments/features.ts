import { VARIANTS } from '../../../../domain/variants/variants.ts';

export const isDrawGame = ({ streets }) => streets.some(({ draw }) => draw);

/** What a run of tournaments should meet, by the names under which it is counted. */
export const FEATURES = [
  'option blinds',
  'option bring-in',
  'option draws',
  'option entry',
  'option freeroll',
  'option private',
  'option scheduled start',
  "option host's start",
  'option added prize',
  'option antes',
  'option big-blind ante',
  'option break',
  'withdrawal',
  'late entry',
  're-entry',
  'bought rebuy',
  'bought addOn',
  'paid plain bounty',
  'paid progressive bounty',
  'no-show',
  'banned entrant',
  'erased entrant',
  'tournament paused',
  'moved to balance',
  'moved from a broken table',
  'tables found even',
  'hand dealt hand-for-hand',
  'ended won',
  'ended deal',
  'ended stopped',
  'ended called-off',
];

function optionsOf({ variant, stakes, levels, entry, startsAt, addedPrize, private: isPrivate }) {
  const listed = levels.flatMap((level) => level.stakes ?? []);
  return {
    blinds: 'bigBlind' in stakes,
    'bring-in': 'bringIn' in stakes,
    draws: isDrawGame(VARIANTS[variant]),
    entry: entry > 0,
    freeroll: entry === 0,
    private: isPrivate,
    'scheduled start': startsAt !== null,
    "host's start": startsAt === null,
    'added prize': addedPrize > 0,
    antes: listed.some(({ ante, bigBlind }) => bigBlind && ante),
    'big-blind ante': listed.some(({ bigBlindAnte }) => bigBlindAnte),
    break: listed.length < levels.length,
  };
}

/** Counts them from the commits, so that what was only asked for is not taken as played. */
export function featureCount(book, counts) {
  const { settings } = book;
  let hasDealt = false;

  function ofTournament({ type, isFirst, cause }) {
    if (type === 'entryTaken' && book.hasStarted) return isFirst ? 'late entry' : 're-entry';
    if (type === 'entriesReturned' && !book.endedBy) return 'withdrawal';
    if (type === 'endingStarted') return `ended ${cause}`;
    return type === 'paused' ? 'tournament paused' : [];
  }

  function ofTable({ type, kind, cause, messages }, command) {
    if (type === 'handStarted' && !hasDealt) {
      hasDealt = true;
      return Object.entries(optionsOf(settings)).flatMap(([name, isOn]) => (isOn ? `option ${name}` : []));
    }
    if (type === 'chipsBought') return `bought ${kind}`;
    if (type === 'bountyWon') return `paid ${settings.bounty.progressive ? 'progressive' : 'plain'} bounty`;
    if (type === 'satOut' && cause === 'noShow') return 'no-show';
    if (type === 'satOut' && command.type === 'eject')
      return `${command.erased ? 'erased' : 'banned'} entrant`;
    if (type !== 'letterSent' || book.endedBy) return [];
    return messages
      .filter((message) => message.type === 'moved')
      .map(({ isBalancing }) => (isBalancing ? 'moved to balance' : 'moved from a broken table'));
  }

  const counting =
    (featuresOf) =>
    ({ events, command }) => {
      for (const feature of events.flatMap((event) => featuresOf(event, command))) counts.add(feature);
    };
  return { tournament: counting(ofTournament), table: counting(ofTable) };
}
