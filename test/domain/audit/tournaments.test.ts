import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { audit } from '../../../clients/cli/log/audit.ts';
import { exportEvents } from '../../../clients/cli/log/export-events.ts';
import { hashText } from '../../../domain/fairness/hash.ts';
import { openSqliteStore } from '../../../infra/local/sqlite/store.ts';
import { run, served } from '../../clients/cli/log/audit-support.ts';
import { clockedRoom } from '../../support/clocked-room.ts';
import { scratchFolder } from '../../support/scratch-folder.ts';
import { testRoom } from '../../support/test-room.ts';
import { answered } from '../../support/test-tournament.ts';
import { EVERY_OPTION, playedTournament, startedTournament } from '../history/write/played-tournament.ts';
import { auditOf, auditStore, recordsOf } from './busy-room.ts';
import { auditCopy, copyOf, reseal } from './forge.ts';

const kindOf = ({ pk }) => pk.split('/')[0];
const eventOf = ({ commit }, type) => commit.events.find((event) => event.type === type);
const messagesIn = (letters, type) =>
  letters.flatMap(({ messages = [] }) => messages).filter((message) => message.type === type);
const sent = ({ commit }, type) => messagesIn(commit.events, type);
const taken = ({ commit }, type) => messagesIn(commit.command.letters ?? [], type);
const holding = (letters, message) => letters.find(({ messages }) => messages?.includes(message));
const movesIn = (messages) => messages.filter(({ luggage }) => luggage);

describe('a forgery', () => {
  const played = {};

  beforeAll(async () => {
    const room = clockedRoom({ store: openSqliteStore(':memory:') });
    const transactions = [];
    room.wrapStore((inner) => ({
      async write(writes) {
        await inner.write(writes);
        transactions.push(writes.flatMap(({ put }) => (put ? `${put.pk} ${put.sk}` : [])));
      },
    }));
    await playedTournament(room, 8, EVERY_OPTION);
    const streams = await copyOf(room.store);
    await room.store.close();
    const entries = new Map(
      Object.values(streams)
        .flat()
        .map((entry) => [`${entry.pk} ${entry.sk}`, entry]),
    );
    played.transactions = transactions.map((keys) => keys.flatMap((key) => entries.get(key) ?? []));
  });

  /** The log as it stood just after the first such commit. Nothing follows that could give a forger away. */
  function logUpTo(kind, isSought) {
    const isIt = (entry) => kindOf(entry) === kind && isSought(entry);
    const last = played.transactions.findIndex((entries) => entries.some(isIt));
    expect(last, 'the play has such a commit').toBeGreaterThanOrEqual(0);
    const entries = structuredClone(played.transactions.slice(0, last + 1).flat());
    const streams = {};
    for (const each of entries) streams[each.pk] = [...(streams[each.pk] ?? []), each];
    const entry = entries.findLast(isIt);
    return { streams, entry, entries: streams[entry.pk] };
  }

  const takesMove = [
    'table',
    (entry) => movesIn(taken(entry, 'seat')).length > 0 && !eventOf(entry, 'floorJoined'),
  ];
  const passesMove = ['tournament', (entry) => movesIn(sent(entry, 'seat')).length > 0];
  const takesRequest = ['tournament', (entry) => eventOf(entry, 'entryTaken')];
  const takesPrize = ['roster', (entry) => taken(entry, 'finish').some(({ chips }) => chips > 0)];
  const draws = ['tournament', (entry) => eventOf(entry, 'seatsDrawn')];
  const starts = ['tournament', (entry) => eventOf(entry, 'playStarted')];
  const NOT_AS_SENT = /was not taken as it was sent/;

  // Each of these changes what a stream was told, and then does just what the rules say to that.
  // biome-ignore format: one forgery a row
  const FORGED_LETTERS = [
    ['a stack that grows on its way to a table', takesMove, NOT_AS_SENT, (entry) => {
      movesIn(taken(entry, 'seat'))[0].luggage.stack += 100;
    }],
    ['a stack that shrinks on its way from a table', passesMove, NOT_AS_SENT, (entry) => {
      taken(entry, 'moved')[0].luggage.stack -= 1;
    }],
    ['a move that a table drops', takesMove, NOT_AS_SENT, (entry) => {
      const [move] = movesIn(taken(entry, 'seat'));
      const { messages } = holding(entry.commit.command.letters, move);
      messages.splice(messages.indexOf(move), 1);
    }],
    ['a prize that grows on its way to a roster', takesPrize, NOT_AS_SENT, (entry) => {
      taken(entry, 'finish').find(({ chips }) => chips > 0).chips += 50;
    }],
    ['a bounty that grows on its way from a table', ['tournament', (entry) => eventOf(entry, 'bountyPaid')], NOT_AS_SENT, (entry) => {
      taken(entry, 'busted')[0].knockouts[0].paid += 5;
    }],
    ['another lot for a seat', takesMove, NOT_AS_SENT, (entry) => {
      movesIn(taken(entry, 'seat'))[0].lot = '0'.repeat(12);
    }],
    ['a letter that its sender never sent', takesPrize, /did not send it/, ({ commit }) => {
      const letter = commit.command.letters.at(-1);
      const { playerId } = letter.messages.find(({ type }) => type === 'finish');
      commit.command.letters.push({ ...letter, number: letter.number + 1, messages: [{ type: 'award', playerId, reason: 'bounty', chips: 500 }] });
    }],
    ['a letter from a commit that does not exist', takesRequest, /version 99 is missing/, ({ commit }) => {
      const letter = commit.command.letters.at(-1);
      commit.command.letters.push({ ...letter, version: 99, number: letter.number + 1 });
    }],
  ];

  // biome-ignore format: one forgery a row
  const FORGED_COMMITS = [
    ['a table that sends on more than a player had', ['table', (entry) => sent(entry, 'moved').length > 0], 'wrong-events', /luggage.stack/, (entry) => {
      sent(entry, 'moved')[0].luggage.stack += 100;
    }],
    ['a tournament that passes on more than a player had', passesMove, 'wrong-events', /luggage.stack/, (entry) => {
      movesIn(sent(entry, 'seat'))[0].luggage.stack += 100;
    }],
    ['a table that stacks more than a player brought', takesMove, 'wrong-events', /stackBrought/, (entry) => {
      eventOf(entry, 'stackBrought').stack += 100;
    }],
    ['a move that a tournament doubles', passesMove, 'wrong-events', /letterSent/, (entry) => {
      const [move] = movesIn(sent(entry, 'seat'));
      holding(entry.commit.events, move).messages.unshift(move);
    }],
    ['a move that a tournament drops', passesMove, 'wrong-events', /letterSent/, (entry) => {
      const [move] = movesIn(sent(entry, 'seat'));
      const { messages } = holding(entry.commit.events, move);
      messages.splice(messages.indexOf(move), 1);
    }],
    ['a move that a table takes twice', takesMove, 'refused-command', /follows letter/, ({ commit }) => {
      commit.command.letters.push(commit.command.letters.at(-1));
    }],
    ['a letter that a table passes over', takesMove, 'refused-command', /follows letter/, (entry) => {
      for (const numbered of [...entry.commit.command.letters, eventOf(entry, 'letterTaken')]) numbered.number++;
    }],
    ['an inflated prize', ['tournament', (entry) => eventOf(entry, 'playerPlaced')?.prize > 0], 'wrong-events', /playerPlaced.* at prize/, (entry) => {
      eventOf(entry, 'playerPlaced').prize += 50;
      sent(entry, 'finish')[0].chips += 50;
    }],
    ['prizes fixed in the winner’s favour', ['tournament', (entry) => eventOf(entry, 'prizesFixed')], 'wrong-events', /prizesFixed/, (entry) => {
      const { payouts } = eventOf(entry, 'prizesFixed');
      payouts.splice(0, 2, payouts[0] + 10, payouts[1] - 10);
    }],
    ['an inflated bounty', ['table', (entry) => eventOf(entry, 'bountyWon')], 'wrong-events', /bountyWon.* at paid/, (entry) => {
      for (const knockout of [eventOf(entry, 'bountyWon'), sent(entry, 'busted')[0].knockouts[0]]) knockout.paid += 5;
    }],
    ['a roster that owes more than it was sent', takesPrize, 'wrong-events', /payoutOwed.* at amount/, (entry) => {
      eventOf(entry, 'payoutOwed').amount += 50;
    }],
    ['two players who change places in the draw', draws, 'wrong-events', /letterSent.*playerId/, (entry) => {
      const [a, b] = sent(entry, 'seat');
      [a.playerId, b.playerId] = [b.playerId, a.playerId];
    }],
    ['a start by a player who is not the host', starts, 'wrong-actor', /Only player .* may give "start"/, ({ commit }) => {
      commit.actor = { role: 'player', id: 'someone' };
    }],
    ['letters that a player hands to a table', takesMove, 'wrong-actor', /Only the house/, (entry) => {
      entry.commit.actor = { role: 'player', id: taken(entry, 'seat')[0].playerId };
    }],
    ['letters that an admin hands to a tournament', passesMove, 'wrong-actor', /Only the house/, ({ commit }) => {
      commit.actor = { role: 'admin', id: 'operator:admin' };
    }],
    ['an entry that the house asks for', ['roster', (entry) => eventOf(entry, 'requestMade')], 'wrong-actor', /Only player/, ({ commit }) => {
      commit.actor = { role: 'house' };
    }],
  ];

  test('is not what fails: the same logs pass when they are resealed and not changed', async () => {
    for (const commit of new Set(FORGED_LETTERS.map(([, commit]) => commit))) {
      const { streams, entries, entry } = logUpTo(...commit);
      reseal(entries, { redecide: entry });
      expect((await auditCopy(streams)).faults).toEqual([]);
    }
  });

  test.each(FORGED_LETTERS)('is caught: %s', async (_, commit, message, forge) => {
    const { streams, entries, entry } = logUpTo(...commit);
    forge(entry);
    reseal(entries, { redecide: entry });
    const { faults } = await auditCopy(streams);
    expect(faults).toContainEqual(
      expect.objectContaining({ code: 'wrong-letter', message: expect.stringMatching(message) }),
    );
  });

  test.each(FORGED_COMMITS)('is caught: %s', async (_, commit, code, message, forge) => {
    const { streams, entries, entry } = logUpTo(...commit);
    forge(entry);
    reseal(entries);
    expect((await auditCopy(streams)).faults).toMatchObject([
      { stream: entry.pk, version: entry.commit.version, code, message: expect.stringMatching(message) },
    ]);
  });

  test('is caught: a draw that does not come from the recorded secret', async () => {
    const { streams, entries } = logUpTo(...draws);
    const [first] = entries;
    for (const founding of [first.commit.command, eventOf(first, 'tournamentCreated')])
      founding.secret = 'ab'.repeat(32);
    reseal(entries);
    expect((await auditCopy(streams)).faults).toMatchObject([
      { stream: first.pk, code: 'refused-command', message: expect.stringMatching(/their own roster/) },
    ]);
  });

  test("is caught: the end of a tournament's stream cut off, after its letter was taken", async () => {
    const { streams, entry } = logUpTo(...takesMove);
    const [{ from, version }] = entry.commit.command.letters;
    streams[from].splice(version - 1);
    expect((await auditCopy(streams)).faults).toContainEqual(
      expect.objectContaining({
        stream: entry.pk,
        code: 'wrong-letter',
        message: expect.stringMatching(/is missing/),
      }),
    );
  });
});

describe('an audit in the middle of an event', () => {
  /** Hands are in progress. A rebuy has been sold during one, and another is still a letter. */
  async function midway() {
    const room = testRoom();
    const { event, players } = await startedTournament(room, 6, EVERY_OPTION);
    await room.pass(3000);
    answered(await event.post(players[0], 'rebuys'));
    await room.pass();
    const undo = room.wrapStore((inner) => ({
      write: (writes) =>
        writes.some(({ put }) => put?.pk === `tournament/${event.id}`)
          ? Promise.reject(new Error('busy'))
          : inner.write(writes),
    }));
    await event.post(players[1], 'rebuys');
    undo();
    room.takeErrors();
    return { room, event };
  }

  test('passes alike from the store, over HTTP and from a file', async () => {
    const { room } = await midway();
    const report = await auditStore(room.store);
    // The sale, its answer and the orders that follow are held back at the table. The other request is not yet taken.
    expect(report).toMatchObject({
      faults: [],
      hands: 0,
      lettersInFlight: 4,
      chips: { inPlay: 6 * 125 + 2 * 100 },
    });
    const source = await served(room, 'auditor');
    const file = join(scratchFolder(), 'room.jsonl');
    writeFileSync(file, (await run(exportEvents, { source })).out);
    for (const from of [source, { file }])
      expect(JSON.parse((await run(audit, { ...from, json: true })).out)).toEqual(report);
    expect((await run(audit, { file })).out).toContain('In flight: 4 letters within tournaments\n');
  });

  test('has nothing in flight once the hands have ended', async () => {
    const { room, event } = await midway();
    await room.pass();
    await event.order('pause');
    await event.playRound();
    const report = await auditStore(room.store);
    expect(report).toMatchObject({ faults: [], hands: 2 });
    expect(report).not.toHaveProperty('lettersInFlight');
  });

  test.each([
    ['is missing', (record) => delete record.postmarks],
    ['is of another letter', ({ postmarks }) => Object.assign(postmarks[0], { digest: hashText('other') })],
  ])('fails if the postmark of a letter from beyond the cut %s', async (_, forge) => {
    const log = await recordsOf((await midway()).room.store);
    const record = log.records.find(({ postmarks }) => postmarks);
    forge(record);
    expect(auditOf(log).faults).toMatchObject([
      { stream: record.stream, version: record.version, code: 'wrong-letter' },
    ]);
  });

  test('has no false fault when a round is played between any two reads of the heads', async () => {
    const room = testRoom();
    const { event, playUntil } = await startedTournament(room, 8, EVERY_OPTION);
    let [reads, turn, isOver, lettersInFlight] = [0, Promise.resolve(), false, 0];
    const afterSomePlay = (read) => (query) => {
      turn = turn.then(async () => {
        let rounds = 0;
        if (++reads % 11 === 0 && !isOver)
          isOver =
            (await playUntil(({ status }) => status === 'finished' || rounds++ > 0)).status === 'finished';
        return read(query);
      });
      return turn;
    };
    while (!isOver) {
      const report = await auditStore({
        get: afterSomePlay(room.store.get),
        query: afterSomePlay(room.store.query),
      });
      expect(report.faults).toEqual([]);
      lettersInFlight += report.lettersInFlight ?? 0;
    }
    expect([(await event.view()).status, lettersInFlight > 0]).toEqual(['finished', true]);
  });
});
