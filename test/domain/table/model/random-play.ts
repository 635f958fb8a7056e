import assert from 'node:assert/strict';
import { isRefusal } from '../../../../domain/refusal.ts';
import { dueAt } from '../../../../domain/table/deadlines.ts';
import { HOST } from '../../../support/driven-table.ts';
import { diceOf, randomTable } from './random-table.ts';
import { refereeOf } from './referee.ts';

const MAX_STEPS_A_HAND = 400;

/** Every fifth hand is mostly called down, or hardly any would reach the later streets with chips behind. */
function randomMove({ you, seats, hand }, { below, chance, pick }) {
  const [usual, percent] = hand.number % 5 === 0 ? [['check', 'call'], 90] : [['fold'], 30];
  const habit = you.turn.moves.find(({ type }) => usual.includes(type));
  const { type, min, max, step = 1 } = habit && chance(percent) ? habit : pick(you.turn.moves);
  if (type === 'raise')
    return { type, to: min + step * pick([0, below((max - min) / step), Math.floor((max - min) / step)]) };
  if (type !== 'draw') return { type };
  return { type, discard: seats.find(({ seat }) => seat === you.seat).cards.filter(() => chance(60)) };
}

/** Anything but a move in turn. Many of these are refused, which is part of the test. */
function interrupt(table, names, { below, chance, pick }) {
  const name = pick(names);
  const { you, hand, settings, seats } = table.view(name);
  const { min, max } = settings.buyIn;
  const bring = () => Math.max(min, Math.min(min + below(max - min + 2), table.wallet(name).balance));
  const send = (command) => () => table.attempt(name, command);
  const host = (type) => () => table.attempt(HOST, { type, playerId: name });
  const sit = () => {
    const seat = chance(70) ? below(settings.seats) : undefined;
    const buyIn = table.state.returnStacks.find(({ playerId }) => playerId === name)?.stack || bring();
    return table.attempt(name, {
      type: 'sit',
      name,
      buyIn: pick([buyIn, bring()]),
      seat,
      waitForBigBlind: chance(30),
      walletVersion: 0,
    });
  };
  const addChips = () => table.attempt(name, { type: 'addChips', amount: bring(), walletVersion: 0 });
  const preAct = () => {
    const { choice, amount, min: least } = pick(you.preActions) ?? { choice: pick(['check', null]) };
    return table.attempt(name, { type: 'preAct', round: hand?.round ?? '', choice, amount: amount ?? least });
  };
  const own = seats.find(({ playerId }) => playerId === name);
  const asOutsider = [
    [20, sit],
    [3, send({ type: 'joinWaitlist', name })],
    [1, send('leaveWaitlist')],
    [3, host('readmit')],
  ];
  const asPlayer = [
    [10, preAct],
    [own?.sittingOut ? 15 : 1, send({ type: 'sitIn', waitForBigBlind: pick([undefined, true, false]) })],
    [own?.stack === 0 ? 20 : 2, addChips],
    [3, send('sitOut')],
    [3, send('leave')],
    [2, send('show')],
    [2, send('callClock')],
    [2, send({ type: 'straddle', on: chance(70) })],
    [settings.runItTwice ? 8 : 0, () => table.attempt(name, { type: 'runItTwice', on: chance(85) })],
    [1, send({ type: 'act', turn: you?.turn?.id ?? '', move: { type: 'raise', to: below(40) } })],
    [1, pick([host('remove'), host('pause'), () => table.attempt(null, { type: 'eject', playerId: name })])],
  ];
  const always = [
    [4, () => table.refill(name)],
    [3, host('resume')],
    [2, () => table.wait(pick([1, 35, 70, 200]) * 1000)],
  ];
  const choices = [...(you ? asPlayer : asOutsider), ...always];
  const before = [table.state, table.wallet(name)];
  const answer = pick(choices.flatMap(([weight, action]) => Array(weight).fill(action)))();
  if (isRefusal(answer))
    assert.deepEqual([table.state, table.wallet(name)], before, 'a refusal changes nothing');
  return answer?.refused;
}

function closeAndCheck(table, names) {
  table.attempt(HOST, 'close');
  for (let timers = 0; dueAt(table.state) !== undefined; timers++) {
    assert.ok(timers < MAX_STEPS_A_HAND, 'a closing table finishes by itself');
    table.fireTimer();
  }
  assert.equal(table.view().status, 'closed');
  assert.deepEqual(
    names.flatMap((name) => table.walletOf(name).holdings),
    [],
    'a closed table leaves nothing in play',
  );
}

/** Plays up to `hands` hands under the referee, closes the table, and counts what happened in `tally`. */
export function playAtRandom(seed, hands, tally, tableOf = randomTable) {
  const dice = diceOf(seed);
  const table = tableOf(seed, dice);
  const names = [...'ABCDEFGHIJKL'].slice(0, table.state.settings.seats + 2);
  const referee = refereeOf(table, [...names, HOST]);
  const count = (what) => tally.set(what, (tally.get(what) ?? 0) + 1);
  table.paysAtOnce = dice.chance(60);
  table.onCommit = (commit) => {
    referee(commit);
    count('commit');
    const { rules } = commit.events.find(({ type }) => type === 'handStarted') ?? {};
    if (rules?.bombPot) count('bomb pot');
    if (rules && commit.before.hand && rules.variant !== commit.before.hand.play.rules.variant)
      count('change of game');
    for (const { type, cause, reason, blind } of commit.events)
      count([type, cause ?? reason ?? blind].join(' ').trim());
  };
  try {
    for (let step = 0; table.state.status === 'open' && (table.state.hand?.number ?? 0) < hands; step++) {
      assert.ok(step < hands * MAX_STEPS_A_HAND, 'hands keep being played');
      const { hand, nextHandAt } = table.state;
      table.wait(dice.below(400));
      if (table.state.hand !== hand || table.state.nextHandAt !== nextHandAt) continue;
      if (hand?.turn && dice.chance(80)) {
        const { playerId } = hand.players[hand.turn.player];
        const view = table.view(playerId);
        table.send(playerId, { type: 'act', turn: view.you.turn.id, move: randomMove(view, dice) });
      } else if (nextHandAt !== null && dice.chance(40)) {
        table.fireTimer();
      } else if (interrupt(table, names, dice)) {
        count('refusal');
      }
    }
    closeAndCheck(table, names);
  } catch (error) {
    const { command, actor } = table.commits.at(-1);
    const place = `Seed ${seed}, after commit ${table.commits.length} (${actor ?? 'house'}: ${JSON.stringify(command)})`;
    throw new Error(`${place}: ${error.message}`, { cause: error });
  }
}
