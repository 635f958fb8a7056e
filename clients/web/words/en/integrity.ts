import { n } from './numbers.ts';

const counted = (count: number, noun: string) => `${n(count)} ${noun}${count === 1 ? '' : 's'}`;
const about = (expected: number) => (expected < 1 ? 'fewer than 1' : `about ${n(Math.round(expected))}`);

export const integrity = {
  howTo: 'A report looks for chip dumping and soft play. It needs every card, so an auditor makes it:',
  staysHere: 'Then open the file here. It stays in this tab, and is sent nowhere.',
  open: 'Open a report',
  close: 'Close the report',
  back: 'Back to the report',
  tooLarge: (megabytes: number) => `That file is over ${n(megabytes)} MB, which is too large for a report.`,
  faults: {
    unreadable: 'That file could not be read.',
    notJson: 'That file is not JSON, or is cut short. Make the report with --json.',
    failed: 'That file holds an error and no report: the command failed. Run it again to see why.',
    notReport: 'That file is JSON, but not a report from tapis integrity.',
  },
  noHands: 'There was no hand to judge.',
  summary: (findings: number, hands: number, pairs: number) =>
    `${findings === 0 ? 'No finding' : counted(findings, 'finding')} in ${counted(hands, 'hand')}, among ${counted(pairs, 'pair')} of players.`,
  leftOut: (hands: number) => `Left out: ${counted(hands, 'hand')}.`,
  drawHands: (hands: number) =>
    `In ${counted(hands, 'hand')} of draw games, cards are judged only after the last draw.`,
  noProof:
    'A finding is a reason to look at its hands, and no proof. The replayer shows hidden cards and private tables only if your token is also an auditor’s.',
  flows: 'Who lost chips to whom',
  flowsHint:
    'The largest net losses, in big blinds, from left to right. Red lines are findings of chip dumping. A loss alone is no evidence.',
  asList: 'As a list',
  lostTo: (loser: string, winner: string, blinds: number) =>
    `${loser} lost ${counted(blinds, 'big blind')} to ${winner}.`,
  inAll: 'Over all their hands,',
  kinds: { 'chip-dumping': 'Chip dumping', 'soft-play': 'Soft play' },
  heading: (kind: string, one: string, other: string) => `${kind}: ${one} and ${other}`,
  ways: {
    calling: (blinds: number) => `calling off ${n(blinds)} big blinds or more with weak cards`,
    betting: (blinds: number) => `betting ${n(blinds)} big blinds or more with weak cards`,
    folding: (blinds: number) =>
      `folding when the price was right, with ${n(blinds)} big blinds or more in the pot`,
    'raising-and-folding': (blinds: number) => `raising to ${n(blinds)} big blinds or more and then folding`,
    any: (blinds: number) => `bad calls, bets or folds of ${n(blinds)} big blinds or more`,
  },
  dumping: (giver: string, taker: string, times: number, way: string, expected: number) =>
    `${giver} gave chips to ${taker} in ${n(times)} hands by ${way}, where ${about(expected)} would be usual for them.`,
  softPlay: (one: string, other: string, times: number, chances: number, expected: number) =>
    `${one} and ${other} bet or raised at each other on ${n(times)} of ${n(chances)} turns with good cards, where against everyone else they would on ${about(expected)}.`,
  atTable: (tag: string) => `Hands at table ${tag}`,
  inFile: (file: string) => `Hands in ${file}`,
  hand: (number: number) => `Hand ${number}`,
  fileOf: (name: string) => `Look up ${name}`,
};
