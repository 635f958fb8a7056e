import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stats } from '../../../../clients/cli/stats/stats.ts';
import { describeNeeding } from '../../../support/needs.ts';
import { run } from '../log/audit-support.ts';

const file = join(process.env.TAPIS_HANDS ?? '', 'real/pluribus.phhs');
const missing = existsSync(file)
  ? undefined
  : 'TAPIS_HANDS does not name the folder of public hand histories';

// The second calculation reads the text itself and uses no engine. It can, because every hand has blinds of 50 and
// 100 and six stacks of 10,000: there are no side pots, and a raise is on offer until somebody is all-in.
const STACK = 10_000;
const RATES = ['vpip', 'pfr', 'threeBet', 'wentToShowdown', 'wonAtShowdown'];

function listIn(hand, field) {
  return JSON.parse(hand.match(new RegExp(`^${field} = (.*)$`, 'm'))[1].replaceAll("'", '"'));
}

function seatsAfter(actions) {
  const seats = [50, 100, 0, 0, 0, 0].map((bet) => ({ bet, paid: 0, raises: 0, calls: 0, took: {} }));
  const live = () => seats.filter(({ hasFolded }) => !hasFolded);
  let [price, raises, isPreflop] = [100, 0, true];
  for (const action of actions) {
    const [who, verb, amount] = action.split(' ');
    if (verb === 'db') {
      for (const seat of live()) seat.took.wentToShowdown = false;
      for (const seat of seats) [seat.paid, seat.bet] = [seat.paid + seat.bet, 0];
      [price, isPreflop] = [0, false];
    }
    if (!['f', 'cc', 'cbr'].includes(verb)) continue;
    const seat = seats[who.slice(1) - 1];
    const [isRaise, isCall] = [verb === 'cbr', verb === 'cc' && seat.bet < price];
    if (isPreflop) {
      seat.took.vpip ||= isRaise || isCall;
      if (price < STACK) seat.took.pfr ||= isRaise;
      if (price < STACK && raises === 1) seat.took.threeBet ||= isRaise;
    } else {
      seat.raises += Number(isRaise);
      seat.calls += Number(isCall);
    }
    if (isRaise) [price, raises] = [Number(amount), raises + 1];
    if (verb === 'f') seat.hasFolded = true;
    else seat.bet = price;
  }
  if (live().length > 1) for (const seat of live()) seat.took.wentToShowdown = true;
  return seats;
}

function workedOut(text) {
  const lines = {};
  for (const hand of text.split(/^\[\d+\]$/m).slice(1)) {
    const [names, stacks] = [listIn(hand, 'players'), listIn(hand, 'finishing_stacks')];
    for (const [index, { took, paid, bet, raises, calls }] of seatsAfter(listIn(hand, 'actions')).entries()) {
      const [name, net] = [names[index], stacks[index] - STACK];
      if (took.wentToShowdown) took.wonAtShowdown = net > -(paid + bet);
      const rates = Object.fromEntries(RATES.map((rate) => [rate, { times: 0, chances: 0 }]));
      lines[name] ??= { name, hands: 0, net: 0, ...rates, aggression: { raises: 0, calls: 0 } };
      const line = lines[name];
      line.hands++;
      line.net += net;
      line.aggression.raises += raises;
      line.aggression.calls += calls;
      for (const [rate, isTaken] of Object.entries(took)) {
        line[rate].chances++;
        line[rate].times += Number(isTaken);
      }
    }
  }
  return Object.values(lines).sort((a, b) => b.net - a.net);
}

describeNeeding('the Pluribus hands', missing, () => {
  test('give 14 players whose nets add up to 0, with the figures of a second calculation', async () => {
    const { code, out, err } = await run(stats, { files: [file], json: true });
    const lines = out.match(/.+/g).map((line) => JSON.parse(line));
    expect({ code, err }).toEqual({ code: 0, err: '' });
    expect(lines).toHaveLength(14);
    expect(lines.reduce((total, { net }) => total + net, 0)).toBe(0);
    expect(lines).toEqual(workedOut(readFileSync(file, 'utf8')));
  });
});
