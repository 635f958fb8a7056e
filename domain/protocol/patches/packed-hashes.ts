import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';

// A deck's hashes in hex would be a third of all that patches send. In base64, end to end, they take a third less.

/** The name under which a patch has them. */
export const PACKED_HASHES = 'Q';

export function packHashes(hashes: readonly string[]): string {
  // A spread would make an object for each byte.
  return btoa(Reflect.apply(String.fromCharCode, null, hexToBytes(hashes.join(''))));
}

export function unpackHashes(packed: string): string[] {
  return bytesToHex(Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0))).match(/.{64}/g) ?? [];
}
