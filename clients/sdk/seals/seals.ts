import { tableStream } from '../../../domain/log/transfer.ts';
import type { HandHistory } from '../../../domain/protocol/play/hand-history.ts';
import type { SavedSeals } from '../../../domain/protocol/room/seals.ts';
import { type Claims, claimsIn } from '../../../domain/seals/claims.ts';
import { contradiction } from '../../../domain/seals/contradiction.ts';
import { covers } from '../../../domain/seals/digest.ts';
import { keyNamedBy, openSeal, withEndorsed } from '../../../domain/seals/signatures.ts';
import { TapisError } from '../errors.ts';
import type { Routes } from '../routes.ts';
import { sealRoutesOf } from './seal-routes.ts';
import { type SealAlarm, type SealStore, type Shelf, shelfIn } from './shelf.ts';

/** `unchecked` is for want of WebCrypto or of the room's keys. A room of version 0.1.0 leaves a hand `unsealed`. */
export type SealStatus = 'genuine' | 'forged' | 'unchecked' | 'unsealed';

export interface SealedHand {
  readonly history: HandHistory;
  /** All that the room sent, which is what `tapis verify` must be given. */
  readonly json: string;
  readonly status: SealStatus;
}

interface Sealed {
  readonly seal: string;
  readonly claims: Claims;
}

/** Reading a table's hands one after another must not cost two requests each. */
const CONFIRMED_MS = 60_000;

/** Checks each seal that a client receives against keys pinned on first use, and keeps the latest of each stream. */
export class Seals {
  readonly #room: ReturnType<typeof sealRoutesOf>;
  readonly #listeners = new Set<(alarm: SealAlarm) => void>();
  readonly #confirmedAt = new Map<string, number>();
  #shelf: Shelf = shelfIn(new Map());
  #canCheck: Promise<boolean> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(routes: Routes) {
    this.#room = sealRoutesOf(routes);
  }

  /** In place of memory, so that pins and seals outlast this client. Call it first. */
  keepIn(store: SealStore): void {
    this.#shelf = shelfIn(store);
  }

  /** Once for each new alarm. Unheard, it goes to the console. Returns a function that removes the listener. */
  onAlarm(listener: (alarm: SealAlarm) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  get alarms(): readonly SealAlarm[] {
    return this.#shelf.alarms();
  }

  /** As JSON, a file for `tapis verify` and `tapis audit --seals`. It keeps the seals behind each alarm. */
  saved(): SavedSeals {
    return this.#shelf.saved();
  }

  /** Without it, seals are still kept and compared, but any of them could be forged. */
  canCheck(): Promise<boolean> {
    this.#canCheck ??= canCheckSignatures();
    return this.#canCheck;
  }

  /** Asks for a seal on the wallet as it is now. */
  async wallet(): Promise<{ readonly seal: string; readonly status: SealStatus }> {
    const seal = await this.#room.wallet();
    const isWallet = ({ balance }: Claims) => balance !== undefined;
    return { seal, status: await this.#inTurn(() => this.#take(seal, 'wallet', isWallet)) };
  }

  async hand(tableId: string, number: number): Promise<SealedHand> {
    const { sent, history } = await this.#room.hand(tableId, number);
    const [{ seal }, stream] = [history, tableStream(tableId)];
    const isOfHand = (claims: Claims) =>
      claims.stream === stream && claims.hand === number && covers(claims, sent);
    return {
      history,
      get json() {
        return JSON.stringify(sent, null, 2);
      },
      status: seal === undefined ? 'unsealed' : await this.#inTurn(() => this.#take(seal, stream, isOfHand)),
    };
  }

  /** Asks the room to seal again all that is kept, with one request for each stream. Resolves with every alarm so far. */
  async recheck(): Promise<readonly SealAlarm[]> {
    for (const seal of this.#shelf.allLatest()) {
      const claims = claimsIn(seal);
      if (claims) await this.#inTurn(() => this.#confirm({ seal, claims }));
    }
    return this.alarms;
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #take(seal: string, stream: string, fits: (claims: Claims) => boolean): Promise<SealStatus> {
    const claims = await this.#open(seal, stream).catch(passOver);
    if (claims === undefined) return 'unchecked';
    if (claims === null) return 'forged';
    if (!fits(claims)) {
      this.#raise({ kind: 'forged', stream, reason: 'It is not for what it came with.', seals: [seal] });
      return 'forged';
    }
    await this.#keep({ seal, claims }).catch(passOver);
    return (await this.canCheck()) ? 'genuine' : 'unchecked';
  }

  /** Null, after an alarm, for a forged one. */
  async #open(seal: string, stream: string): Promise<Claims | null> {
    const canCheck = await this.canCheck();
    const pinned = this.#shelf.keys();
    if (pinned.length === 0) this.#shelf.pin(await this.#room.keys());
    else if (canCheck && !keyNamedBy(seal, pinned))
      this.#shelf.pin(await withEndorsed(pinned, await this.#room.keys()));
    const opened = (!canCheck && claimsIn(seal)) || (await openSeal(seal, this.#shelf.keys()));
    if (!('forged' in opened)) return opened;
    this.#raise({ kind: 'forged', stream, reason: opened.forged, seals: [seal] });
    return null;
  }

  /** A fork that has grown past the kept seal contradicts nothing, so the room is asked about that one before it goes. */
  async #keep(sealed: Sealed): Promise<void> {
    const { stream, version, hand } = sealed.claims;
    const kept = this.#latest(stream);
    if (!kept) {
      this.#confirmedAt.set(stream, Date.now());
      return this.#shelf.keep(stream, sealed.seal);
    }
    if (this.#convicts(kept, sealed) || version === kept.claims.version) return;
    const isConfirmed =
      hand !== undefined && Date.now() < (this.#confirmedAt.get(stream) ?? 0) + CONFIRMED_MS;
    if (!isConfirmed) await this.#confirm(kept);
    if (version > (this.#latest(stream)?.claims.version ?? 0)) this.#shelf.keep(stream, sealed.seal);
  }

  #latest(stream: string): Sealed | undefined {
    const seal = this.#shelf.latest(stream) ?? '';
    const claims = claimsIn(seal);
    return claims && { seal, claims };
  }

  async #confirm(kept: Sealed): Promise<void> {
    const { stream, version, hand } = kept.claims;
    const seal = await this.#room.again(kept.claims);
    const claims = seal ? await this.#open(seal, stream) : undefined;
    this.#confirmedAt.set(stream, Date.now());
    if (seal && claims && this.#convicts(kept, { seal, claims })) return;
    if (seal === null || (claims?.stream === stream && claims.version < version)) {
      const reason = `The room sealed ${hand === undefined ? `version ${version}` : `hand ${hand}`} of ${stream}, and no longer has it.`;
      this.#raise({ kind: 'lost', stream, reason, seals: [kept.seal] });
    }
  }

  /** The alarm keeps both seals, and the new one becomes the latest. */
  #convicts(kept: Sealed, { seal, claims }: Sealed): boolean {
    const reason = contradiction(kept.claims, claims);
    if (!reason) return false;
    this.#raise({ kind: 'contradiction', stream: claims.stream, reason, seals: [kept.seal, seal] });
    this.#shelf.keep(claims.stream, seal);
    return true;
  }

  #raise(alarm: SealAlarm): void {
    if (!this.#shelf.addAlarm(alarm)) return;
    if (this.#listeners.size === 0)
      console.error(`Seal alarm (${alarm.kind}) for ${alarm.stream}: ${alarm.reason}`);
    for (const listener of this.#listeners) listener(alarm);
  }
}

/** What was asked for has come. A request made only to check it must not take it away. */
function passOver(error: unknown): undefined {
  if (error instanceof TapisError) return undefined;
  throw error;
}

/** A browser has no WebCrypto on plain http, and an older one has no Ed25519. */
async function canCheckSignatures(): Promise<boolean> {
  try {
    await crypto.subtle.generateKey('Ed25519', false, ['sign', 'verify']);
    return true;
  } catch {
    return false;
  }
}
