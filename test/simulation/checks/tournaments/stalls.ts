import { ensure, PROGRESS } from '../violation.ts';

/**
 * A tournament whose streams all wait for each other has no deadline to miss. So from its start to its close, it must
 * have a letter on its way or a deadline of its own. This finds a stall before a host's order can end it.
 */
export function stallCheck(book, deadlines) {
  const streams = new Set();
  function check({ stream }, where) {
    streams.add(stream);
    if (!(book.hasStarted || book.endedBy) || book.isClosed) return;
    const isMoving = [...streams].some(deadlines.isWaiting);
    ensure(isMoving, PROGRESS, () => `After ${where}, nothing is due anywhere in its tournament.`);
  }
  return { tournament: check, roster: check, table: check };
}
