import { nameOf } from '../faults.ts';
import { BOUNDS, ensure } from './violation.ts';

/** The partitions that one table, tournament, club, player or socket owns, and that the room's limits keep small. */
const OWNED = /^(watchers|watched|connections|absent|stacks|members|standings)#|^sweep-cursors$/;
const MAX_PAGE = 400;
/** A CSV file is one page of up to 2,000 rows, and one more is read to see whether that is all. */
const MAX_FILE = 2001;
const MAX_ITEM_BYTES = 64 * 1024;
/** A hand's commits, beyond one for each turn. */
const MAX_EXTRAS = 400;

/** A small room cannot show a cost that grows, so this checks that nothing is asked for without a limit. */
export function boundsCheck() {
  const extras = new Map();
  return {
    queried({ pk, from, to, limit }, invocation) {
      if (OWNED.test(pk) || invocation.request?.path === '/v1/rebuilds') return;
      const [first, last] = [from, to].map((key) => Number(/^commit#(\d+)$/.exec(key)?.[1]));
      const most = invocation.request?.path?.endsWith('/csv') ? MAX_FILE : MAX_PAGE;
      ensure((limit ?? last - first) <= most, BOUNDS, () => `${nameOf(invocation)} reads all of ${pk}.`);
    },
    landed(writes) {
      for (const { put } of writes) {
        ensure(
          !put || JSON.stringify(put).length < MAX_ITEM_BYTES,
          BOUNDS,
          () => `${put.pk} ${put.sk} is too large.`,
        );
      }
    },
    committed({ stream, events }) {
      const has = (type) => events.some((event) => event.type === type);
      if (has('handStarted')) extras.set(stream, 0);
      if (has('handEnded')) extras.delete(stream);
      if (!extras.has(stream) || has('turnStarted')) return;
      extras.set(stream, extras.get(stream) + 1);
      ensure(extras.get(stream) <= MAX_EXTRAS, BOUNDS, () => `A hand at ${stream} has grown past its poker.`);
    },
  };
}
