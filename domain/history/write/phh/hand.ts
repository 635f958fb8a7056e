import type { HandHistory } from '../../../protocol/play/hand-history.ts';
import { sum } from '../../../sum.ts';
import { reversedHeadsUp } from '../../blinds.ts';
import { USUAL_MAX_RAISES } from '../../fields.ts';
import { codeOf } from '../../variant-codes.ts';
import { wallClockIn } from '../calendar.ts';
import { eventsOfType, startOf, winningsOf } from '../facts.ts';
import { actionsOf } from './actions.ts';
import { onePerLine, type TomlFields, tomlOf } from './toml.ts';
import { tournamentFields } from './tournament.ts';

const inUtc = wallClockIn('UTC');

/** One hand as a .phh file. */
export function writePhh(history: HandHistory): string {
  const { players } = history;
  return tomlOf({
    variant: codeOf(history),
    ...forcedBets(history),
    ...betSizes(history),
    starting_stacks: players.map(({ startingStack }) => startingStack),
    actions: onePerLine(actionsOf(history)),
    ...setting(history),
    finishing_stacks: players.map(({ finishingStack }) => finishingStack),
    winnings: players.map(({ seat }) => winningsOf(history, seat)),
    ...ownFields(history),
    ...tournamentFields(history),
  });
}

/** PHH takes antes before blinds, and a short big blind pays the blind first. So that ante is given as it was paid. */
function antesOf(history: HandHistory): TomlFields {
  const { stakes, players, events } = history;
  const posts = eventsOfType(events, 'antePosted');
  const everyone = (ante: number) => ({ ante_trimming_status: true, antes: players.map(() => ante) });
  // A bomb pot's ante is not among the stakes.
  if (startOf(history)?.bombPot) return everyone(Math.max(0, ...posts.map(({ amount }) => amount)));
  if (!('bigBlind' in stakes && stakes.bigBlindAnte)) return everyone(stakes.ante);
  const paid = players.map(({ seat }) => sum(posts, (post) => (post.seat === seat ? post.amount : 0)));
  return { ante_trimming_status: false, antes: reversedHeadsUp(paid) };
}

/** The amounts due, not those paid: a reader cuts them down to a short stack. */
function forcedBets(history: HandHistory): TomlFields {
  const { stakes, players, events } = history;
  const antes = antesOf(history);
  if ('bringIn' in stakes) return { ...antes, bring_in: stakes.bringIn };
  const posts = eventsOfType(events, 'blindPosted');
  const blinds = players.map(({ seat }) => {
    const post = posts.find((candidate) => candidate.seat === seat);
    return post?.blind === 'entry' ? -post.due : (post?.due ?? 0);
  });
  return { ...antes, blinds_or_straddles: reversedHeadsUp(blinds) };
}

function betSizes({ limit, stakes }: HandHistory): TomlFields {
  if (limit === 'fixed-limit') return { small_bet: stakes.smallBet, big_bet: stakes.bigBet };
  return { min_bet: 'bigBlind' in stakes ? stakes.bigBlind : stakes.smallBet };
}

function setting(history: HandHistory): TomlFields {
  const { startedAt, number, sitAndGo, tournament, players, seats, tableName } = history;
  const { year, month, day, time } = inUtc(startedAt);
  return {
    event: tournament?.name,
    venue: 'Tapis',
    time: { toml: time },
    time_zone: 'UTC',
    day: Number(day),
    month: Number(month),
    year: Number(year),
    hand: number,
    level: (tournament ?? sitAndGo)?.level,
    seats: players.map(({ seat }) => seat + 1),
    seat_count: seats,
    table: tableName,
    players: players.map(({ name }) => name),
  };
}

function ownFields(history: HandHistory): TomlFields {
  const { rake, limit, maxRaises, wholeRaises, button, players, events } = history;
  const isButtonDead = button !== null && !players.some(({ seat }) => seat === button);
  return {
    _rake: rake > 0 ? rake : undefined,
    _max_raises: limit === 'fixed-limit' && maxRaises !== USUAL_MAX_RAISES ? maxRaises : undefined,
    _whole_raises: wholeRaises || undefined,
    _runs: eventsOfType(events, 'secondRunAgreed').length > 0 ? 2 : undefined,
    _boards: startOf(history)?.boards,
    _bomb_pot: startOf(history)?.bombPot,
    _dead_button_seat: isButtonDead ? button + 1 : undefined,
    _table_id: history.tableId,
    _player_ids: players.map(({ playerId }) => playerId),
  };
}
