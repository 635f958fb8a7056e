import type { MaybeCard } from '../../../domain/cards/card.ts';
import { ordinal } from '../../../domain/history/write/ordinal.ts';
import { replaceFormerNames } from '../../../domain/log/former-names.ts';
import type { Names } from '../../../domain/protocol/names.ts';
import type { TableStep } from '../../../domain/table/audit/steps.ts';
import { isFloorEvent, type TableEvent } from '../../../domain/table/events.ts';
import type { Table } from '../../../domain/table/state.ts';
import { gameText } from './game-text.ts';
import { floorText, type Wording } from './inspect-floor.ts';

export function timeText(time: number): string {
  return new Date(time).toJSON() ?? String(time);
}

export function cardsText(cards: readonly (MaybeCard | null)[]): string {
  return cards.map((card) => card ?? '??').join(' ');
}

/** Two players may have one name, so the seat goes with it. */
function nameOf(
  player: { readonly playerId: string; readonly seat: number } | undefined,
  names: Names,
): string | undefined {
  return player && `${names(player.playerId)} (seat ${player.seat})`;
}

function nameById({ seats, hand }: Table, id: string, names: Names): string {
  return (
    nameOf(
      [...seats, ...(hand?.players ?? [])].find(({ playerId }) => playerId === id),
      names,
    ) ?? `player ${id}`
  );
}

function wordingFor(table: Table, names: Names): Wording {
  return {
    seat: (wanted) =>
      nameOf(
        table.seats.find(({ seat }) => seat === wanted),
        names,
      ) ?? `Seat ${wanted}`,
    player: (id) => nameById(table, id, names),
    time: timeText,
  };
}

function fieldsText(fields: object): string {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}=${JSON.stringify(value)}`)
    .join('');
}

/** Undefined for the dealer's bookkeeping. An event with no sentence of its own is given field by field. */
function eventText(table: Table, event: TableEvent, names: Names): string | undefined {
  if (isFloorEvent(event)) return floorText(event, wordingFor(table, names));
  const nameAt = (place: number) => nameOf(table.hand?.players[place], names) ?? `place ${place}`;
  const who = 'player' in event && typeof event.player === 'number' ? nameAt(event.player) : '';
  switch (event.type) {
    case 'bettingOpened':
    case 'betsCollected':
    case 'deckCommitted':
    case 'entropyAdded':
    case 'nextHandScheduled':
    case 'runOutTimed':
      return undefined;
    case 'handStarted': {
      const stacks = event.players.map(({ stack }, place) => `${nameAt(place)} ${stack}`).join(', ');
      const { mix, rules, rotation } = event;
      const facts = [
        `Hand ${event.number} starts`,
        mix && gameText(rules),
        rules.bombPot && 'a bomb pot',
        rules.boards && 'two boards',
        rotation && `button on seat ${rotation.button}`,
      ];
      return `${facts.filter(Boolean).join(', ')}: ${stacks}`;
    }
    case 'streetStarted':
      return `--- ${event.street}${event.board ? ', second run' : ''}`;
    case 'runItTwiceChosen':
      return `${wordingFor(table, names).seat(event.seat)} will run it ${event.on ? 'twice' : 'once'}`;
    case 'secondRunAgreed':
      return 'It is run twice';
    case 'showdownStarted':
      return '--- showdown';
    case 'antePosted':
      return `${who} posts an ante of ${event.amount}`;
    case 'blindPosted':
      return `${who} posts ${event.amount} (${event.blind} blind)`;
    case 'burned':
      return `The dealer burns ${cardsText(event.cards)}`;
    case 'reshuffled':
      return `The dealer reshuffles ${event.cards.length} cards`;
    case 'cardsDealt':
      return `${who} is dealt ${cardsText(event.cards)} face ${event.face}`;
    case 'boardDealt':
      return `The ${event.board === 0 ? '' : 'second '}board gets ${cardsText(event.cards)}`;
    case 'discarded':
      return event.cards.length > 0 ? `${who} discards ${cardsText(event.cards)}` : `${who} stands pat`;
    case 'turnStarted':
      return table.hand?.turn ? `${who} has until ${timeText(table.hand.turn.deadline)} to act` : undefined;
    case 'timedOut':
      return `${who} runs out of time`;
    case 'preActionSet':
      return `${who} chooses ahead: ${event.choice} ${event.amount ?? ''}`.trimEnd();
    case 'preActionEnded':
      return `${who}'s choice ahead is over: ${event.cause}`;
    case 'broughtIn':
      return `${who} brings in for ${event.amount}`;
    case 'folded':
      return `${who} folds`;
    case 'checked':
      return `${who} checks`;
    case 'called':
      return `${who} calls ${event.amount}`;
    case 'raised':
      return `${who} makes it ${event.to}`;
    case 'betReturned':
      return `${who} takes back ${event.amount}, uncalled`;
    case 'shown':
      return `${who} shows ${cardsText(event.cards)}`;
    case 'mucked':
      return `${who} mucks`;
    case 'potAwarded': {
      const shares = event.shares.map(
        ({ player, amount, half }) => `${nameAt(player)} wins ${amount}${half ? ` for ${half}` : ''}`,
      );
      const board = table.hand?.play.otherBoards ? `, ${ordinal(event.board + 1)} board` : '';
      return `${event.pot === 0 ? 'Main pot' : `Side pot ${event.pot}`}${board}: ${shares.join(', ')}; rake ${event.rake}`;
    }
    case 'handEnded':
      return 'The hand ends';
    case 'chipsReceived':
      return `${nameById(table, event.playerId, names)} brings ${event.transfer.amount} (${event.reason})`;
    case 'chipsSent':
      return `${nameById(table, event.playerId, names)} is paid ${event.transfer.amount} (${event.reason})`;
    case 'playerFinished':
      return `${nameById(table, event.playerId, names)} finishes ${ordinal(event.place)}, with a prize of ${event.prize}`;
    default: {
      const { type, ...fields } = event;
      return `${type}${fieldsText(Object(replaceFormerNames(fields, names)))}`;
    }
  }
}

/** Who asked for what and when, and then all that came of it. */
export function stepLines(
  { commit: { version, time, actor, command, events }, table }: TableStep,
  names: Names,
): string[] {
  const who = actor.role === 'house' ? 'the house' : nameById(table, actor.id, names);
  const move = command.type === 'act' ? ` ${command.move.type}` : '';
  return [
    `Version ${version}, ${timeText(time)}, ${who}: ${command.type}${move}`,
    ...events.flatMap((event) => eventText(table, event, names) ?? []).map((text) => `  ${text}`),
  ];
}
