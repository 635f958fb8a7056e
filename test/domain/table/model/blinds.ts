import assert from 'node:assert/strict';

/** Keeps its own record of who owes a big blind. A player who leaves and sits again is a newcomer. */
export function blindKeeper() {
  const owing = new Set();
  let last = null;
  return ({ events, after }) => {
    for (const { playerId } of events.filter(({ type }) => type === 'playerSat')) {
      owing.add(playerId);
      if (last?.playerId === playerId) last = { seat: last.seat };
    }
    const started = events.find(({ type }) => type === 'handStarted');
    // The record is kept unchanged through stud and bomb pots.
    if (!started?.rotation || started.rules.bombPot) return;
    const { players, rotation } = started;
    const posters = (...blinds) =>
      events
        .filter(({ type, blind }) => type === 'blindPosted' && blinds.includes(blind))
        .map(({ player }) => players[player]);
    const [big] = posters('big');
    if (last) {
      assert.notEqual(big.playerId, last.playerId, 'nobody pays the big blind twice running');
      const stepsTo = (seat) => (seat - last.seat + after.settings.seats) % after.settings.seats;
      const isPassed = ({ seat }) => stepsTo(seat) > 0 && stepsTo(seat) < stepsTo(big.seat);
      assert.deepEqual(players.filter(isPassed), [], 'nobody skips the big blind');
      for (const { playerId } of after.seats.filter(isPassed)) owing.add(playerId);
    }
    const newcomers = players.filter(({ playerId }) => owing.has(playerId));
    const hasFee = players.length - newcomers.length >= 2 && !after.settings.buttonBlind;
    for (const newcomer of hasFee ? newcomers : []) {
      const isInFront = newcomer.seat === rotation.button || posters('small').includes(newcomer);
      assert.ok(!isInFront, 'nobody enters on the button or the small blind');
      assert.ok(posters('big', 'entry', 'straddle').includes(newcomer), 'a newcomer pays a big blind');
    }
    assert.ok(
      posters('entry').every((poster) => newcomers.includes(poster) && poster !== big),
      'only a newcomer pays the fee',
    );
    if (players.length === 2 && !after.settings.buttonBlind) {
      assert.deepEqual(
        posters('small').map(({ seat }) => seat),
        [rotation.button],
        'heads-up the button is the small blind',
      );
    }
    for (const { playerId } of players) owing.delete(playerId);
    last = big;
  };
}
