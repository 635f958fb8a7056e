import { n } from './numbers.ts';

const outOf = (times: number, chances: number) =>
  `${n(times)} of ${n(chances)} ${chances === 1 ? 'hand' : 'hands'}`;
const howOften = (count: number) => (count === 1 ? 'once' : `${n(count)} times`);

export const people = {
  account: {
    title: 'My account',
    id: (id: string) => `Player id: ${id}`,
    yourName: 'Your name',
    renameHint: 'A new name shows in your past hands too.',
    rename: 'Rename',
    renamed: (name: string) => `You are now ${name}.`,
    otherDevice: 'Another device',
    deviceHint: 'Scan the code with your phone, or open the link on it. Whoever uses it first plays as you.',
    makeLink: 'Link a device',
    anotherLink: 'Make another link',
    qrCode: 'QR code of the link',
    deviceLink: 'Link for another device',
    orType: 'Or type',
    expiresIn: (time: string) => `expires in ${time}`,
    linkExpired: 'That link has expired.',
    recovery: 'Recovery code',
    recoveryHint: 'It brings back your name and chips if this browser is cleared or lost.',
    hasCode: 'You have a recovery code. A new one stops it from working.',
    hasNoCode: 'You have no recovery code.',
    makeCode: 'Get a recovery code',
    replaceCode: 'Replace my code',
    keepCode:
      'Keep this code somewhere safe: it will not be shown again. It works once, and whoever has it can play as you.',
    saveCode: 'Save as a file',
    keptCode: 'I have kept it',
    codeFile: (url: string) => `Your Tapis recovery code. Open ${url} and choose “I have a code”.`,
    offer: 'If this browser is cleared, you will need a recovery code to get your chips and games back.',
    notNow: 'Not now',
    signOutEverywhere: 'Sign out everywhere',
    signOutHint:
      'Every other device is signed out, and your links and recovery code stop working. This one stays in.',
    signOutAccountHint: 'Every device is signed out, this one too.',
    signedOutElsewhere: 'Your other devices are signed out.',
    erase: 'Erase me',
    eraseHint:
      'The room forgets your name, your codes, your chat and your reports. Your hands stay in its record, with no name.',
    eraseWarning: (amount: number) =>
      `You leave your tables, and lose this name and its ${n(amount)} chips. Nobody can undo this.`,
    bannedUntil: (time: string) => `You are banned from this room until ${time}.`,
  },
  records: {
    title: 'My games',
    tabs: { tables: 'Tables', hands: 'Hands', stats: 'Statistics' },
    noTables: 'The tables that you sit at, host or are invited to will be listed here.',
    noHands: 'No hand has been played yet.',
    rates: {
      vpip: 'Put chips in by choice (VPIP)',
      pfr: 'Raised in the first round (PFR)',
      threeBet: 'Raised a raise (3-bet)',
      wentToShowdown: 'Went to showdown',
      wonAtShowdown: 'Won at showdown',
    },
    short: { vpip: 'VPIP', pfr: 'PFR', threeBet: '3-bet' },
    sentences: {
      vpip: (times: number, chances: number) =>
        `Called or raised in the first round, in ${outOf(times, chances)} with a turn in it. Higher is looser.`,
      pfr: (times: number, chances: number) =>
        `Raised in the first round, in ${outOf(times, chances)} where that was allowed. Higher is bolder.`,
      threeBet: (times: number, chances: number) =>
        `Faced with one raise in the first round, raised again in ${outOf(times, chances)}.`,
      wentToShowdown: (times: number, chances: number) =>
        `Still in after the first round, stayed to the end in ${outOf(times, chances)}.`,
      wonAtShowdown: (times: number, chances: number) =>
        `At the showdown, won all or part of a pot in ${outOf(times, chances)}.`,
    },
    noChance: 'This has not come up yet.',
    aggression: 'Aggression',
    aggressionSentence: (raises: number, calls: number) =>
      `After the first round, bet or raised ${howOften(raises)}, and called ${howOften(calls)}.`,
    game: 'Game',
    style: 'How you play',
    overTime: 'Net chips over time',
    overTimeHint:
      'Chips won less chips put in, in cash games and tournaments. Time without play is left out.',
    chartSummary: (net: string, high: string, low: string) =>
      `Net chips stand at ${net}. The highest was ${high}, and the lowest ${low}.`,
  },
  results: {
    title: 'Results',
    hint: 'Up to the last finished hand.',
    none: 'Nobody has sat at this table yet.',
    player: 'Player',
    hands: 'Hands',
    boughtIn: 'In',
    cashedOut: 'Out',
    stack: 'Stack',
    net: 'Net',
    download: 'Download as CSV',
  },
};
