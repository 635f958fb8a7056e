import type { AuditRules, Judge } from '../../audit/audit-rules.ts';
import { checkActor } from '../../audit/audit-rules.ts';
import { type Finding, found } from '../../audit/report.ts';
import { commitmentOf, decksOf } from '../../fairness/deck.ts';
import type { Decks } from '../../hand/dealer.ts';
import type { Actor } from '../../log/actor.ts';
import { isOperator } from '../../log/actor.ts';
import type { Commit } from '../../log/commit.ts';
import { streamOf } from '../../log/stream-kind.ts';
import { isRefusal } from '../../refusal.ts';
import type { TableCommand } from '../commands.ts';
import { variantAt } from '../dealing/games.ts';
import { decideTable } from '../decide.ts';
import type { TableEvent } from '../events.ts';
import { nextHandNumber } from '../facts.ts';
import { isHostCommand } from '../hosting/host.ts';
import { tableKind } from '../kind.ts';
import { walletChipsAt } from '../seating/chips.ts';
import type { Table } from '../state.ts';

type TableCommit = Commit<TableCommand, TableEvent>;

const HOUSE_COMMANDS: ReadonlySet<TableCommand['type']> = new Set([
  'tick',
  'payOut',
  'eject',
  'expel',
  'releaseAbsent',
  'takeLetters',
]);

function startsHand({ events }: TableCommit): boolean {
  return events.some(({ type }) => type === 'handStarted');
}

function roleFor({ command, actor }: TableCommit): Actor['role'] {
  if (HOUSE_COMMANDS.has(command.type)) return 'house';
  const isOperatorHosting =
    actor.role !== 'house' && isOperator(actor.id) && (command.type === 'create' || isHostCommand(command));
  return isOperatorHosting || command.type === 'shut' ? 'admin' : 'player';
}

function checkOrigin(commit: TableCommit): Finding | undefined {
  const { command, stream } = commit;
  if (command.type !== 'create') return checkActor(commit, roleFor(commit));
  if (streamOf(tableKind, command.tableId) !== stream) {
    return found('misplaced-commit', `It creates table ${command.tableId}, which is not this stream's.`);
  }
  return checkActor(commit, roleFor(commit), command.creator.id);
}

/** Format 1 repeats a finisher's name, which no rule depends on and the state does not hold. */
function withRecordedNames(decided: readonly TableEvent[], recorded: readonly TableEvent[]): TableEvent[] {
  return decided.map((event, index) => {
    const twin = recorded[index];
    return event.type === 'playerFinished' && twin?.type === event.type
      ? { ...event, name: twin.name }
      : event;
  });
}

function checkDeck(table: Table, secret: string | undefined): Finding | undefined {
  const hand = nextHandNumber(table);
  if (secret === undefined) return found('wrong-deck', `Hand ${hand} starts without its deck's secret.`);
  if (commitmentOf(secret, 0, variantAt(table, table.nextGame).deck) === table.nextCommitment)
    return undefined;
  return found('wrong-deck', `The deck of hand ${hand} is not the one that was committed to before it.`);
}

/** For one table, whose commits must come in order: a hand's secret comes only with the first of them. */
function judge(): Judge<Table, TableCommand, TableEvent> {
  let hand: { readonly secret: string; decks?: Decks } = { secret: '' };
  return {
    vet: (table, commit, { secret }) =>
      checkOrigin(commit) ?? (table && startsHand(commit) ? checkDeck(table, secret) : undefined),
    decide(table, commit, { secret = '' }) {
      if (startsHand(commit)) hand = { secret };
      const { actor, time, version, salt, rules, command, events } = commit;
      const decision = decideTable(table, command, {
        actor,
        time,
        version,
        salt,
        rules,
        // The next hand's secret is not given out yet. `vet` holds it to this commitment when it is.
        commitDeck: () => events.find((event) => event.type === 'deckCommitted')?.commitment ?? '',
        decksOf(_, cut) {
          hand.decks ??= decksOf(hand.secret, cut);
          return hand.decks;
        },
      });
      return isRefusal(decision) || commit.format > 1 ? decision : withRecordedNames(decision, events);
    },
  };
}

export const tableAudit: AuditRules<Table, TableCommand, TableEvent> = {
  kind: tableKind,
  judge,
  hands: { start: 'handStarted', end: 'handEnded', dealing: ['cardsDealt', 'boardDealt', 'burned'] },
  holdings: (table) => ({ inPlay: walletChipsAt(table), rake: table.rake }),
};
