import assert from 'node:assert/strict';
import { VARIANTS } from '../../../../domain/variants/variants.ts';

/** Holds each hand to what the table had announced, and each second run to its players' consent. */
export function formatKeeper() {
  const willing = new Set();
  let [announced, latest, folded] = [undefined, undefined, new Set()];
  let hasHadBlinds = false;

  function checkStart(started, events, { settings }) {
    const { variant, limit, bombPot = false, boards = 1 } = started.rules;
    if (announced) {
      const { stakes, game, handsLeft, handsToBombPot, ...told } = announced;
      assert.deepEqual({ variant, limit, bombPot, boards }, told, 'a hand is dealt as announced');
    }
    const hasBlinds = VARIANTS[variant].forcedBets === 'blinds' && !bombPot;
    assert.equal(
      events.some(({ type }) => type === 'blindPosted'),
      hasBlinds,
      'stud and bomb pots have no blinds',
    );
    if (bombPot && hasHadBlinds && latest.rotation)
      assert.equal(
        started.rotation.button,
        latest.rotation.button,
        'the button does not move for a bomb pot',
      );
    if (bombPot) {
      const affordable = started.players.map(({ stack }) => Math.min(stack, settings.bombPots.ante));
      const matched = affordable.toSorted((a, b) => b - a)[1];
      assert.deepEqual(
        events.filter(({ type }) => type === 'antePosted').map(({ amount }) => amount),
        affordable.map((ante) => Math.min(ante, matched)),
        'everyone pays the same ante',
      );
    }
    hasHadBlinds ||= hasBlinds;
    [latest, folded] = [started, new Set()];
  }

  return ({ actor, command, events, after }, { nextHand }) => {
    if (command.type === 'sit' || (command.type === 'runItTwice' && !command.on)) willing.delete(actor);
    else if (command.type === 'runItTwice') willing.add(actor);
    for (const event of events) {
      if (event.type === 'handStarted') checkStart(event, events, after);
      if (event.type === 'folded') folded.add(event.player);
      if (event.type !== 'secondRunAgreed') continue;
      const unwilling = latest.players.filter(
        ({ playerId }, place) => !folded.has(place) && !willing.has(playerId),
      );
      assert.deepEqual(unwilling, [], "nobody's hand is run twice without their consent");
    }
    announced = nextHand;
  };
}
