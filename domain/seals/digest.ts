import canonicalize from 'canonicalize';
import { hashText } from '../fairness/hash.ts';
import type { Claims } from './claims.ts';

/** Of a hand's history as it crossed the wire, with every field but its seal, known to this version or not. */
export function digestOf(history: object): string {
  return hashText(canonicalize({ ...history, seal: undefined }) ?? '');
}

export function covers({ digest }: Claims, history: object): boolean {
  try {
    return digest === digestOf(history);
  } catch {
    // Half a surrogate pair, a number out of range or endless nesting has no canonical form, and was never sealed.
    return false;
  }
}
