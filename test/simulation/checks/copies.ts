import { isDeepStrictEqual } from 'node:util';
import { ensure, PATCHED } from './violation.ts';

/** Lambdas may know different names for a minute. */
const withoutNames = ({ version: _, ...view }) =>
  JSON.parse(JSON.stringify(view), (key, value) => (key === 'name' ? undefined : value));

/** A table that a client made from patches is the one that the room sends it whole, whenever it has both. */
export function copyCheck(counts) {
  const wholes = new WeakSet();
  const latest = new Map();

  function see(kind, { viewer, stream, view, version }) {
    const key = `${viewer} ${stream}`;
    if (version < latest.get(key)?.version) return;
    if (version !== latest.get(key)?.version) latest.set(key, { version });
    const { whole, patched } = Object.assign(latest.get(key), { [kind]: view });
    if (!whole || !patched) return;
    counts.add('copy compared');
    const isSame = isDeepStrictEqual(withoutNames(whole), withoutNames(patched));
    ensure(isSame, PATCHED, () => `Patches gave ${viewer} a wrong ${stream}@${version}.`);
  }

  return {
    sent(outgoing) {
      if (!outgoing.view) return;
      wholes.add(outgoing.view);
      see('whole', outgoing);
    },
    held: (outgoing) => wholes.has(outgoing.view) || see('patched', outgoing),
  };
}
