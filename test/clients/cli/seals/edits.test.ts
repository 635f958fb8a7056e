import { describe, expect, test } from 'vitest';
import { checkFile, EXIT_CODES } from '../../../../clients/cli/hands/check-files.ts';
import { checkHand } from '../../../../clients/cli/hands/check-hand.ts';
import { KINDS_OF_HAND, savedHand, singleEdits, swapped } from './saved-hands.ts';

/** Every figure that says where chips went. */
const CHIPS = /\.(amount|to|due|pot|half|finishingStack|startingStack)$|rake$|awards/;

describe.each(Object.entries(KINDS_OF_HAND))('%s', (_, kind) => {
  test('passes as it was saved, and with no field changed, no field removed and no players swapped', async () => {
    const { hand, keys } = await savedHand(kind);
    const statusOf = async (saved) =>
      (await checkFile({ hand: saved, seals: [saved.seal], keys: [] }, keys)).status;
    expect(hand).toMatchObject(kind[3]);
    expect(await statusOf(hand)).toBe('ok');
    expect(await statusOf(swapped(hand))).toBe('edited');
    expect(await statusOf({ ...hand, note: 'added' })).toBe('edited');
    for (const field of Object.keys(hand).filter((name) => name !== 'seal'))
      expect(await statusOf({ ...hand, [field]: undefined }), field).toBe('edited');

    const edits = [...singleEdits(hand)];
    const statuses = await Promise.all(edits.map(([, edited]) => statusOf(edited)));
    expect(edits.length).toBeGreaterThan(200);
    expect(edits.map(([path], index) => `${path} ${statuses[index]}`)).toEqual(
      edits.map(([path]) => `${path} ${path === 'seal' ? 'forged' : 'edited'}`),
    );

    const ofChips = edits.filter(([path]) => CHIPS.test(path));
    expect(ofChips.length).toBeGreaterThan(15);
    const missed = ofChips.filter(([, edited]) => EXIT_CODES[checkHand(edited).status] === 0);
    expect(
      missed.map(([path]) => path),
      'missed with no keys',
    ).toEqual([]);
  });
});

test('a pot that is given to the loser throughout fails with no keys, and so does a winner who is mucked', async () => {
  const { hand } = await savedHand(KINDS_OF_HAND['a raked showdown']);
  const [{ seat: winner }] = hand.awards;
  const awards = hand.awards.map((award) => ({ ...award, seat: 1 - winner }));
  const stacks = hand.players.map(({ finishingStack }) => finishingStack).reverse();
  const players = hand.players.map((player, place) => ({ ...player, finishingStack: stacks[place] }));
  const events = hand.events.map((event) => (event.type === 'potAwarded' ? { ...event, awards } : event));
  expect(checkHand({ ...hand, awards, players, events })).toMatchObject({
    status: 'unfair',
    message: expect.stringContaining(
      `potAwarded, has ${1 - winner} at awards.0.seat, where the rules give ${winner}`,
    ),
  });

  const mucked = events.map((event) =>
    event.type === 'shown' && event.seat === winner ? { type: 'mucked', seat: winner } : event,
  );
  expect(checkHand({ ...hand, awards, players, events: mucked }).message).toMatch(
    /mucks only a hand that is beaten/,
  );
});
