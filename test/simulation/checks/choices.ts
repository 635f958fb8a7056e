import { MINUTE, SECOND } from '../clock.ts';
import { MOVES } from './deadlines.ts';
import { CHOICE, ensure } from './violation.ts';

const LATE_MS = 3 * SECOND;

/** Every chip bet goes back to its player's own word, and nobody pays for the room's lateness or for a reload. */
export function choiceCheck(world) {
  const tables = new Map();

  function checkBet(table, event, { actor, command }, where) {
    const move =
      command.type === 'act' && actor.id === table.players[event.player] && !table.hasMoved && command.move;
    const ahead = table.used?.player === event.player ? table.used : undefined;
    const isChosen =
      event.type === 'called'
        ? move?.type === 'call' ||
          ['callAny', 'allIn'].includes(ahead?.choice) ||
          (ahead?.choice === 'call' && ahead.amount === event.amount)
        : move?.to === event.to ||
          ['raiseAny', 'allIn'].includes(ahead?.choice) ||
          (ahead?.choice === 'raise' && ahead.amount === event.to);
    ensure(isChosen, CHOICE, () => `${where} has ${JSON.stringify(event)}, which its player did not choose.`);
  }

  return {
    committed(commit) {
      const { stream, version, time, events } = commit;
      const table = tables.get(stream) ?? { players: [], ahead: new Map() };
      tables.set(stream, Object.assign(table, { hasMoved: false, used: undefined }));
      const where = `${stream}@${version}`;
      for (const event of events) {
        const { type, player } = event;
        if (type === 'handStarted') table.players = event.players.map(({ playerId }) => playerId);
        if (type === 'preActionSet') table.ahead.set(player, event);
        if (type === 'preActionEnded' && event.cause === 'used') table.used = table.ahead.get(player);
        if (type === 'called' || type === 'raised') checkBet(table, event, commit, where);
        if (MOVES.has(type)) Object.assign(table, { hasMoved: true, used: undefined });
        if (type === 'turnRestarted')
          ensure(!table.turn.isAgain, CHOICE, () => `${where} starts a turn a third time.`);
        if (type === 'turnStarted' || type === 'turnRestarted') {
          table.turn = {
            deadline: event.at + event.turnMs + event.bankMs,
            isAgain: type === 'turnRestarted',
          };
        }
        if (type === 'clockCalled') table.turn.deadline = event.deadline;
        if (type === 'timedOut') {
          const lateMs = time - table.turn.deadline;
          ensure(
            lateMs < LATE_MS || table.turn.isAgain,
            CHOICE,
            () => `${where} times a player out ${lateMs} ms late.`,
          );
        }
        if (type === 'playerLeft' && event.cause === 'absent') {
          ensure(
            world.gateway.connectedForMs(event.playerId) < MINUTE,
            CHOICE,
            () => `${where} cashes out a player who is here.`,
          );
        }
      }
    },
  };
}
