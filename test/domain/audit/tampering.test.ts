import { describe, expect, test } from 'vitest';
import { testRoom } from '../../support/test-room.ts';
import { accepted } from '../../support/test-table.ts';
import { auditOf, auditStore, busyRoom, recordsOf, seatedTable } from './busy-room.ts';
import { auditCopy, copyOf, reseal } from './forge.ts';

let played: object | undefined;

async function playOnce() {
  const { room, cash, bob, cy, dee } = await busyRoom({ variants: [] });
  const names = {
    table: cash.stream,
    bob: `wallet/${bob.id}`,
    cy: `wallet/${cy.id}`,
    dee: `wallet/${dee.id}`,
  };
  return { names, streams: await copyOf(room.store), sound: await auditStore(room.store) };
}

/** A fresh copy of one sound room. Dee's wallet is opened, adjusted, refilled, adjusted and refilled. */
async function soundLog() {
  played ??= await playOnce();
  const { names, streams, sound } = structuredClone(played);
  const entries = Object.fromEntries(Object.entries(names).map(([name, stream]) => [name, streams[stream]]));
  return { streams, sound, ...entries };
}

const eventOf = (entry, type) => entry.commit.events.find((event) => event.type === type);
const firstWith = (entries, type) => entries.find((entry) => eventOf(entry, type));
const lastWith = (entries, type) => entries.findLast((entry) => eventOf(entry, type));
const placeOf = ({ pk, commit }) => ({ stream: pk, version: commit.version });

function sealed(entries, entry, options = {}) {
  reseal(entries, options);
  return placeOf(entry);
}

test('a copy that is resealed and not changed passes, so each forgery below fails for its own cause', async () => {
  const { streams, sound } = await soundLog();
  for (const entries of Object.values(streams)) reseal(entries, { renumber: true });
  expect(sound.faults).toEqual([]);
  expect(await auditCopy(streams)).toEqual(sound);
});

// biome-ignore format: one forgery a row
const FORGERIES = [
  ['an award given to another player', 'wrong-events', /potAwarded, has \d at shares.0.player/, ({ table }) => {
    const entry = lastWith(table, 'potAwarded');
    const [share] = eventOf(entry, 'potAwarded').shares;
    share.player = (share.player + 1) % 3;
    return sealed(table, entry);
  }],
  ['rake moved into an award', 'wrong-events', /has 0 at rake, where the rules give 3/, ({ table }) => {
    const entry = firstWith(table, 'potAwarded');
    const pot = eventOf(entry, 'potAwarded');
    [pot.shares[0].amount, pot.rake] = [pot.shares[0].amount + pot.rake, 0];
    return sealed(table, entry);
  }],
  ['two players whose cards were swapped', 'wrong-card', /where the committed deck gives/, ({ table }) => {
    const entry = firstWith(table, 'cardsDealt');
    const [a, b] = entry.commit.events.filter(({ type }) => type === 'cardsDealt');
    [a.cards, b.cards] = [b.cards, a.cards];
    return sealed(table, entry);
  }],
  ['a board card swapped with the burn', 'wrong-card', /burned/, ({ table }) => {
    const entry = firstWith(table, 'boardDealt');
    const [burn, board] = [eventOf(entry, 'burned').cards, eventOf(entry, 'boardDealt').cards];
    [burn[0], board[0]] = [board[0], burn[0]];
    return sealed(table, entry);
  }],
  ['a deck other than the one committed to', 'wrong-deck', /hand 2/, ({ table }) => {
    const entry = lastWith(table, 'handStarted');
    entry.secrets = JSON.stringify({ 2: 'ab'.repeat(32) });
    return placeOf(entry);
  }],
  ["a player's entropy left out of the cut", 'wrong-events', /handStarted.* at entropy/, ({ table }) => {
    const entry = lastWith(table, 'handStarted');
    eventOf(entry, 'handStarted').entropy.pop();
    return sealed(table, entry);
  }],
  ['a dropped commit', 'missing-commit', /missing/, ({ table }) => {
    const [entry] = table.splice(table.indexOf(firstWith(table, 'checked')), 1);
    return placeOf(entry);
  }],
  ['a dropped commit with the rest renumbered', 'refused-command', /stale-turn/, ({ table }) => {
    const index = table.findLastIndex((entry) => eventOf(entry, 'boardDealt')) + 1;
    table.splice(index, 1);
    return sealed(table, table[index], { renumber: true });
  }],
  ['a repeated commit', 'repeated-commit', /Version 4 comes again/, ({ dee }) => {
    dee[4].commit = dee[3].commit;
    return { stream: dee[4].pk, version: 5 };
  }],
  ['a repeated refill with the rest renumbered', 'refused-command', /chips-remaining/, ({ dee }) => {
    dee.splice(3, 0, structuredClone(dee[2]));
    return sealed(dee, dee[3], { renumber: true });
  }],
  ['an early refill', 'refused-command', /refill-cooldown/, ({ dee }) => {
    dee[3].commit.time--;
    dee[4].commit.time--;
    eventOf(dee[4], 'refilled').nextRefillAt--;
    return sealed(dee, dee[4]);
  }],
  ['an adjustment by a player', 'wrong-actor', /Only an admin may give "adjust"/, ({ dee }) => {
    dee[1].commit.actor = dee[0].commit.actor;
    return sealed(dee, dee[1]);
  }],
  ['time running backwards', 'time-reversed', /1 ms before/, ({ dee }) => {
    dee[1].commit.time = dee[0].commit.time - 1;
    return sealed(dee, dee[1]);
  }],
  ["a move made in another's name", 'refused-command', /not-your-turn/, ({ table }) => {
    const entry = firstWith(table, 'checked');
    entry.commit.actor = table.find(({ commit }) => commit.actor.id !== entry.commit.actor.id).commit.actor;
    return sealed(table, entry);
  }],
  ['a changed salt, with no hash recomputed', 'broken-chain', /hash of version 2/, ({ dee }) => {
    dee[1].commit.salt = '00';
    return placeOf(dee[2]);
  }],
  ["a commit from another's stream", 'misplaced-commit', /wallet/, ({ dee, bob }) => {
    dee[0].commit = bob[0].commit;
    return { stream: dee[0].pk, version: 1 };
  }],
  ['a body that is not JSON', 'malformed', /not JSON/, ({ table }) => {
    table[2].body = '{"format":1,';
    return placeOf(table[2]);
  }],
  ['a format that never was', 'malformed', /format/, ({ table }) => {
    table.at(-1).commit.format = 0;
    return placeOf(table.at(-1));
  }],
  ['a false checkpoint', 'wrong-checkpoint', /has 9999 at seats.0.stack/, ({ table }) => {
    const entry = lastWith(table, 'handStarted');
    const checkpoint = JSON.parse(entry.checkpoint);
    checkpoint.state.seats[0].stack = 9999;
    entry.checkpoint = JSON.stringify(checkpoint);
    return placeOf(entry);
  }],
  ['a checkpoint left out', 'wrong-checkpoint', /has none/, ({ table }) => {
    const entry = firstWith(table, 'handStarted');
    delete entry.checkpoint;
    return sealed(table, entry);
  }],
  ['a false checkpointAt', 'wrong-checkpoint', /checkpointAt is 2/, ({ table }) => {
    table[2].checkpointAt = 2;
    return placeOf(table[2]);
  }],
  ['a deadline put off', 'wrong-deadline', /dueAt/, ({ table }) => {
    const entry = firstWith(table, 'turnStarted');
    entry.dueAt++;
    return placeOf(entry);
  }],
  ['a cash-out that grew on its way', 'wrong-transfer', /transfer.amount/, ({ cy }) => {
    const entry = firstWith(cy, 'chipsReceived');
    entry.commit.command.transfer.amount++;
    entry.commit.events[0].transfer.amount++;
    for (const { commit } of cy.slice(cy.indexOf(entry))) commit.events[0].balance++;
    return sealed(cy, entry);
  }],
  ["half a transfer, by a wallet's dropped tail", 'half-transfer', /ends at version 2/, ({ cy }) =>
    placeOf(cy.splice(2)[0])],
  ["half a transfer, by a table's dropped tail", 'half-transfer', /without the other half/, ({ table }) =>
    placeOf(table.splice(table.indexOf(lastWith(table, 'chipsSent')))[0])],
  ['half a transfer, by a payout that no table made', 'half-transfer', /no other half at table/, ({ bob }) => {
    const paid = structuredClone(bob.at(-1));
    const [{ transfer, tableId, playerId }] = bob[1].commit.events;
    const half = { otherVersion: 2, playerId, tableId, reason: 'excess', settles: 0 };
    half.transfer = { id: 'forged', from: transfer.to, to: transfer.from, amount: 500 };
    paid.commit.command = { type: 'receiveChips', ...half, id: 'forged' };
    paid.commit.events = [{ type: 'chipsReceived', ...half, balance: paid.commit.events[0].balance + 500 }];
    paid.commit.actor = { role: 'house' };
    bob.push(paid);
    return sealed(bob, paid, { renumber: true });
  }],
  ['a dropped wallet', 'half-transfer', /stream is missing/, ({ streams, bob }) => {
    delete streams[bob[0].pk];
    return placeOf(bob[1]);
  }],
  ['a dropped table', 'half-transfer', /stream is missing/, ({ streams, table }) => {
    delete streams[table[0].pk];
    return placeOf(table[1]);
  }],
  ['a listed stream with no commits', 'missing-commit', /directory lists/, ({ dee }) => placeOf(dee.splice(0)[0])],
  ['a finished hand made to look unfinished', 'unfinished-hand', /held back/, ({ table }) => {
    const entry = lastWith(table, 'handEnded');
    entry.commit.events = entry.commit.events.filter(({ type }) => type !== 'handEnded');
    return sealed(table, entry);
  }],
  ["a hand's last commit dropped, to hide it and its payouts", 'unfinished-hand', /held back/, ({ table }) =>
    placeOf(table.splice(table.indexOf(lastWith(table, 'handEnded')), 1)[0])],
];

test.each(FORGERIES)('%s is the one fault, at its stream and version', async (_, code, cause, forge) => {
  const log = await soundLog();
  const place = forge(log);
  const { ok, faults } = await auditCopy(log.streams);
  expect({ ok, faults }).toEqual({
    ok: false,
    faults: [{ ...place, code, message: expect.stringMatching(cause) }],
  });
});

test('a stream taken out of the directory is missing, not newly made', async () => {
  const { streams, bob } = await soundLog();
  const { faults, inFlight } = await auditCopy(streams, { unlisted: bob[0].pk });
  expect(faults).toMatchObject([{ ...placeOf(bob[1]), code: 'half-transfer' }]);
  expect(inFlight).toEqual([]);
});

test('a fault in one stream does not hide a fault in another', async () => {
  const { streams, table, dee } = await soundLog();
  table[1].checkpointAt = 2;
  dee[2].dueAt = 1;
  expect((await auditCopy(streams)).faults).toMatchObject([placeOf(table[1]), placeOf(dee[2])]);
});

test('fifty commits in a row must include a checkpoint', async () => {
  const room = testRoom();
  const [player] = await room.players('A');
  const table = await seatedTable(room, [player]);
  for (let round = 0; round < 25; round++) {
    for (const action of ['sitOut', 'sitIn']) accepted(await table.send(player, action));
  }
  const streams = await copyOf(room.store);
  expect((await auditCopy(streams)).faults).toEqual([]);
  delete streams[table.stream][50].checkpoint;
  reseal(streams[table.stream]);
  expect((await auditCopy(streams)).faults).toMatchObject([{ version: 51, code: 'wrong-checkpoint' }]);
});

describe('a grant under other settings than the rest keeps the rules, and is a notice at its place', () => {
  test('a wallet opened richer', async () => {
    const { streams, sound, dee } = await soundLog();
    dee.splice(1);
    [dee[0].commit.command.chips, dee[0].commit.events[0].balance] = [9000, 9000];
    const place = sealed(dee, dee[0]);
    const message = expect.stringMatching(
      /^1 of 4 openings \(time \d+\) had 9000 starting chips, where the usual is 5000/,
    );
    expect(sound.notices).toEqual([]);
    expect(await auditCopy(streams)).toMatchObject({
      ok: true,
      notices: [{ ...place, code: 'other-settings', message }],
    });
  });

  test('a refill that starts no cooldown', async () => {
    const { streams, dee } = await soundLog();
    const { commit } = dee[4];
    [commit.command.rules.cooldownMs, commit.events[0].nextRefillAt] = [0, commit.time];
    const place = sealed(dee, dee[4]);
    const message = expect.stringMatching(/^1 of 2 refills .* of 0 ms, where the usual is .* 14400000 ms/);
    expect((await auditCopy(streams)).notices).toEqual([{ ...place, code: 'other-settings', message }]);
  });
});

describe('saved heads', () => {
  test.each([
    ['cut short', 'head-missing', ({ dee }) => dee.splice(3)],
    ['without a stream', 'head-missing', ({ streams, dee }) => delete streams[dee[0].pk]],
    [
      'rewritten whole',
      'head-changed',
      ({ dee }) => {
        dee[0].commit.salt = 'e'.repeat(32);
        reseal(dee);
      },
    ],
  ])('catch a log %s, which passes without them', async (_, code, forge) => {
    const log = await soundLog();
    const place = placeOf(log.dee[4]);
    forge(log);
    expect((await auditCopy(log.streams)).faults).toEqual([]);
    expect((await auditCopy(log.streams, { heads: log.sound.heads })).faults).toMatchObject([
      { ...place, code },
    ]);
  });

  test('pass a log that has only grown', async () => {
    const { streams, dee } = await soundLog();
    const { heads } = await auditCopy({ ...streams, [dee[0].pk]: dee.slice(0, 2) });
    expect(await auditCopy(streams, { heads })).toMatchObject({ ok: true });
  });
});

describe('a revision of the rules', () => {
  async function stingyRefill(rules, change = { amount: 1500, balance: 1500 }) {
    const { streams, dee } = await soundLog();
    Object.assign(eventOf(dee[4], 'refilled'), change);
    dee[4].commit.rules = rules;
    reseal(dee);
    return streams;
  }

  test('excuses no difference', async () => {
    expect(await auditCopy(await stingyRefill(1))).toMatchObject({
      faults: [{ version: 5, code: 'wrong-events' }],
      notices: [],
    });
  });

  test('that goes back within a stream is noticed', async () => {
    const { streams } = await soundLog();
    const table = Object.values(streams).find(([{ pk }]) => pk.startsWith('table/'));
    table[2].commit.rules = 1;
    reseal(table);
    expect(await auditCopy(streams)).toMatchObject({
      ok: true,
      notices: [{ code: 'older-rules', version: 3 }],
    });
  });

  test('that never existed is a fault', async () => {
    expect((await auditCopy(await stingyRefill(0))).faults).toMatchObject([
      { version: 5, code: 'malformed' },
    ]);
  });

  test('from a later Tapis makes the log unreadable, not faulty', async () => {
    await expect(auditCopy(await stingyRefill(99))).rejects.toThrow(/rules revision 99.*Upgrade/);
  });
});

test('a transfer is not in flight on the word of a record whose other half does not match it', async () => {
  const room = testRoom();
  const [a, b, late] = await room.players('A', 'B', 'C');
  const table = await seatedTable(room, [a, b]);
  await table.deal();
  await table.sit(late);
  const log = await recordsOf(room.store);
  expect(auditOf(log).inFlight).toHaveLength(1);
  log.records.find(({ otherHalf }) => otherHalf).otherHalf.transfer.amount++;
  expect(auditOf(log).faults).toMatchObject([{ stream: table.stream, code: 'half-transfer' }]);
});
