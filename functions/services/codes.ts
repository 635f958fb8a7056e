import { foldName } from '../../domain/protocol/names.ts';
import type { Runtime } from '../ports/runtime.ts';

/** Crockford's base 32, which has no letters that pass for digits. Each is five bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** A character for each random byte. */
export function codeFrom(hex: string): string {
  return [...Buffer.from(hex, 'hex')].map((byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
}

/** Takes a code as people copy it: in either case, with spaces or dashes. */
export function tidyCode(typed: string): string {
  return foldName(typed)
    .replace(/[\s\p{Dash}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
}

/** 60 bits. */
export function newInvitationCode({ randomHex }: Runtime): string {
  return codeFrom(randomHex(12));
}
