import { n } from './numbers.ts';

export const evidence = {
  seals: {
    title: 'Seals',
    hint: 'The room signs your wallet and your hands, and this browser keeps the latest signatures. If the room ever changes its record, they show it.',
    kept: (count: number): string =>
      count === 1 ? '1 seal is kept here.' : `${n(count)} seals are kept here.`,
    cannotCheck:
      'This browser cannot check signatures here: that takes https and a recent browser. Seals are still kept and compared. Download them, and check them with “tapis verify”.',
    download: 'Download my seals',
    checkAgain: 'Check them again',
    allAgree: 'No seal disagrees with what the room says now.',
    forget: 'Start afresh',
    forgetWarning:
      'This browser forgets its seals and its warnings, and trusts the keys that the room has now. Download your seals first.',
    unconfirmed: 'This browser cannot tell whether the seals are genuine.',
    details: 'Details',
    see: 'See my seals',
    alarms: {
      contradiction: {
        title: 'This room has sent two seals that contradict each other.',
        meaning:
          'Its record was changed, or was put back to an older backup. Download your seals: anyone can check them. Then ask the operator what happened.',
      },
      lost: {
        title: 'This room no longer has something that it sealed for you.',
        meaning:
          'Part of its record was removed, or it was put back to an older backup. Download your seals, and ask the operator for an audit against them.',
      },
      forged: {
        title: 'A seal that you were sent is not genuine.',
        meaning:
          'It does not fit the keys that this room first showed you, or what it came with. That proves nothing against the room: something between you and it may have changed it.',
      },
    },
    marks: {
      genuine: 'The room’s seal is genuine',
      forged: 'This hand’s seal is not genuine',
      unchecked: 'Seal not checked in this browser',
      unsealed: 'The room did not seal this hand',
    },
  },
  reports: {
    report: (hand: number) => `Report hand ${hand}`,
    what: 'What looked wrong?',
    hint: 'The room’s admin sees your name, your words and this hand. They are kept for 30 days at most.',
    send: 'Send to the admin',
    sent: 'Your report has been sent.',
    none: 'No hand has been reported.',
    handAt: (hand: number, table: string) => `Hand ${hand} at table ${table}`,
    dismiss: 'Dismiss',
  },
};
