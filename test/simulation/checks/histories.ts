import { isDeepStrictEqual } from 'node:util';
import { verifyHistory } from '../../../domain/fairness/verify-history.ts';
import { replayHands } from '../../../domain/history/replay.ts';
import { AUDITOR_ID } from './cards.ts';
import { ensure, REPLAY } from './violation.ts';

const ascending = (stacks) => stacks.toSorted((a, b) => a - b);

/** Each history that is served must end as the books say, prove its shuffle, and as PHH play through again. */
export function historyCheck(chips, counts) {
  function checkResult(stream, number, stacks) {
    const booked = chips.tables.get(stream).results[number - 1] ?? [];
    ensure(
      isDeepStrictEqual(ascending(stacks), ascending(booked)),
      REPLAY,
      () => `Hand ${number} of ${stream} ended with ${booked}, and its history with ${stacks}.`,
    );
  }
  const checkSummary = (stream, { number, players }) =>
    checkResult(
      stream,
      number,
      players.map(({ finishingStack }) => finishingStack),
    );

  return {
    sent({ viewer, message, path, stream, handNumber, summaries }) {
      for (const listed of summaries ?? []) checkSummary(listed.stream, listed.summary);
      if (!handNumber || message.code) return;
      const where = `Hand ${handNumber} of ${stream}`;
      if (path.endsWith('json')) {
        checkSummary(stream, message);
        const verdict = verifyHistory(message);
        ensure(verdict.ok, REPLAY, () => `${where} fails its proof: ${JSON.stringify(verdict)}`);
        counts.add('shuffle verified');
      } else if (path.endsWith('phh') && viewer === AUDITOR_ID) {
        const [{ status, stacks, message: why }] = replayHands(message);
        ensure(status === 'ok', REPLAY, () => `${where} does not replay: ${why}`);
        checkResult(stream, handNumber, stacks);
        counts.add('hand replayed');
      }
    },
  };
}
