import assert from 'node:assert/strict';
import { eventViewSchema } from '../../../../domain/protocol/play/event-view.ts';
import { tableViewSchema } from '../../../../domain/protocol/play/table-view.ts';
import { dueAt } from '../../../../domain/table/deadlines.ts';
import { tableEventSchema } from '../../../../domain/table/events.ts';
import { tableStateSchema } from '../../../../domain/table/state.ts';
import { walletEventSchema, walletStateSchema } from '../../../../domain/wallet/wallet.ts';
import { blindKeeper } from './blinds.ts';
import { cardKeeper } from './cards.ts';
import { chipCounter } from './chips.ts';
import { formatKeeper } from './formats.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function survivesStorage(schema, value) {
  assert.deepEqual(schema.parse(throughJson(value)), value);
}

/** A schema drops the fields that it does not know, so one that is sent without being declared shows. */
function fitsWire(schema, value) {
  const sent = throughJson(value);
  assert.deepEqual(schema.parse(sent), sent);
}

/** A later decision that writes to the state, even one that ends in a refusal, then throws. */
function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const child of Object.values(Object.freeze(value))) freeze(child);
}

function checkNotStalled({ after }, { status, seats, hand, nextHandAt, tournament }) {
  const ready = seats.filter((seat) => seat.stack > 0 && (tournament || seat.status === 'waiting'));
  if (status === 'open' && !hand && ready.length >= 2) assert.notEqual(nextHandAt, null, 'a hand is due');
  const isIdle =
    status === 'closed' || (status === 'open' && !hand && nextHandAt === null && ready.length > 0);
  const isFilling = after.settings.sitAndGo && !tournament && seats.length > 0;
  if (!isIdle && !isFilling) assert.notEqual(dueAt(after), undefined, 'the table has a deadline');
  if (hand) assert.ok(dueAt(after) <= hand.turn.deadline, "a timer comes by the turn's deadline");
}

/** Checks each commit of a table. Viewers take turns, since all of them at every commit cost ten times as much. */
export function refereeOf(table, viewers) {
  const [countChips, checkBlinds, cards] = [chipCounter(table), blindKeeper(), cardKeeper()];
  const checkFormats = formatKeeper();
  let walletCommitsSeen = 0;
  return (commit) => {
    freeze(commit.after);
    survivesStorage(tableStateSchema, commit.after);
    for (const event of commit.events) survivesStorage(tableEventSchema, event);
    for (const { playerId, events } of table.walletCommits.slice(walletCommitsSeen)) {
      freeze(table.walletOf(playerId));
      survivesStorage(walletStateSchema, table.walletOf(playerId));
      for (const event of events) survivesStorage(walletEventSchema, event);
    }
    walletCommitsSeen = table.walletCommits.length;

    const viewer = viewers[table.commits.length % viewers.length];
    const [view, events] = [table.view(viewer), table.eventsSeen(viewer, commit)];
    fitsWire(tableViewSchema, view);
    for (const event of events) fitsWire(eventViewSchema, event);
    cards.learn(commit);
    cards.check(viewer, view, events);
    countChips(commit, view);
    checkBlinds(commit);
    checkFormats(commit, view);
    checkNotStalled(commit, view);
  };
}
