import { signal } from '@preact/signals';
import { TapisError } from '../../sdk/errors.ts';
import { type ClientOptions, hasCode, type RoomInfo, TapisClient } from '../../sdk/index.ts';
import { links, redirect, route } from '../browser/route.ts';
import { stored } from '../browser/stored.ts';
import { apiUrl, REQUESTS } from './address.ts';
import { setRoomTime } from './room-clock.ts';
import { Session } from './session.ts';

export interface Room {
  readonly url: string;
  readonly info: RoomInfo;
}

export type Entry =
  | { readonly stage: 'opening' }
  | { readonly stage: 'failed'; readonly error: unknown }
  | { readonly stage: 'door'; readonly room: Room; readonly error?: unknown }
  | { readonly stage: 'inside'; readonly room: Room; readonly session: Session };

/** Within the five minutes for which the room repeats an answer. */
const UNTIL_ANSWERED: ClientOptions = { retryForMs: 240_000 };

export const entry = signal<Entry>({ stage: 'opening' });
const guestToken = stored('guest');

/** The room's own token that this tab last tried. An account has none. */
let heldToken: string | undefined;

/** These stay in storage: a tab that has just signed out everywhere may be putting the only good one there. */
const refusedTokens = new Set<string>();

function storedToken(): string | undefined {
  const token = guestToken.value;
  return token === null || refusedTokens.has(token) ? undefined : token;
}

function keep(token: string): string {
  heldToken = token;
  guestToken.value = token;
  return token;
}

/** Comes back as whoever this browser was, or else stops at the door. */
export async function openRoom(): Promise<void> {
  entry.value = { stage: 'opening' };
  heldToken = undefined;
  let room: Room | undefined;
  try {
    const url = await apiUrl();
    room = { url, info: await TapisClient.room(url, REQUESTS) };
    setRoomTime(room.info.serverTime);
    const client = (await returningAccount(room)) ?? (await returningGuest(room));
    if (client) await enter(room, client);
    else entry.value = { stage: 'door', room };
  } catch (error) {
    await turnAway(room, error);
  }
}

export async function enterAsGuest(room: Room, name: string): Promise<void> {
  // Another tab may have entered since this one came to the door, or while the room was answering.
  const token = storedToken() ?? (await TapisClient.guest(room.url, name, REQUESTS)).token;
  await enter(room, new TapisClient(room.url, keep(storedToken() ?? token), REQUESTS));
}

/** Takes the place of whoever this browser was. */
export async function enterWithCode(room: Room, code: string): Promise<void> {
  const { token } = await TapisClient.withCode(room.url, code, REQUESTS);
  await leaveFor({ stage: 'opening' }, room);
  keep(token);
  if (route.peek().page === 'link') redirect(links.lobby());
  await openRoom();
}

/** A browser is one guest. This tab follows when another enters or signs out. */
export function followOtherTabs(): void {
  addEventListener('storage', ({ key, newValue }) => {
    if (key !== 'tapis.guest') return;
    if (newValue === null) location.reload();
    else if (entry.value.stage === 'door') void openRoom();
  });
}

export async function signIn(room: Room): Promise<void> {
  // On the way back from the issuer, a refused token would be tried first.
  guestToken.value = storedToken() ?? null;
  await (await issuerOf(room))?.signIn();
}

export async function signOut(room: Room): Promise<void> {
  await leaveFor({ stage: 'opening' }, room);
  location.reload();
}

/** An account is signed out here too, since its issuer's token is among those that stop. */
export async function signOutEverywhere(room: Room, { client, me }: Session): Promise<void> {
  const { token } = await client.signOutEverywhere(UNTIL_ANSWERED);
  if (me.peek().origin === 'account') await signOut(room);
  else keep(token);
}

export async function erase(room: Room, { client, sealWatch }: Session): Promise<void> {
  await client.erase();
  sealWatch.forget();
  redirect(links.lobby());
  const error = new TapisError('unauthorized', 'This player has been erased.', { reason: 'erased' });
  await leaveFor({ stage: 'door', room, error }, room);
}

/** Forgets whoever this browser was. */
async function leaveFor(next: Entry, room: Room): Promise<void> {
  const last = entry.peek();
  entry.value = next;
  if (last.stage === 'inside') last.session.connection.close();
  guestToken.value = null;
  await (await issuerOf(room))?.signOut();
}

async function issuerOf({ info }: Room) {
  return info.oidc ? new (await import('./issuer.ts')).Issuer(info.oidc) : undefined;
}

async function returningAccount(room: Room): Promise<TapisClient | undefined> {
  const issuer = storedToken() && room.info.guests ? undefined : await issuerOf(room);
  if (!issuer) return undefined;
  if (new URLSearchParams(location.search).has('state')) await issuer.finishSignIn();
  return (await issuer.isSignedIn()) ? new TapisClient(room.url, () => issuer.token(), REQUESTS) : undefined;
}

/** Renewing on each visit carries a guest's wallet across a rotation of the room's key. */
async function returningGuest({ url }: Room): Promise<TapisClient | undefined> {
  heldToken = storedToken();
  if (!heldToken) return undefined;
  const client = new TapisClient(url, heldToken, REQUESTS);
  try {
    keep((await client.renewToken()).token);
    return client;
  } catch (error) {
    // The token is kept for the day when the room takes guests again.
    if (error instanceof TapisError && error.reason === 'no-guests') return undefined;
    throw error;
  }
}

async function enter(room: Room, client: TapisClient): Promise<void> {
  const session = await Session.open(
    client,
    room.info,
    async () => (await TapisClient.room(room.url, REQUESTS)).serverTime,
  );
  entry.value = { stage: 'inside', room, session };
  void session.connection.closed.then((error) => {
    const now = entry.peek();
    return now.stage === 'inside' && now.session === session ? turnAway(room, error) : undefined;
  });
}

/** Only a refused token is given up: a guest who entered again after a passing fault would lose their wallet. */
async function turnAway(room: Room | undefined, error: unknown): Promise<void> {
  if (!room || !hasCode(error, 'unauthorized', 'unknown-player', 'sign-in-failed')) {
    entry.value = { stage: 'failed', error };
    return;
  }
  if (heldToken) refusedTokens.add(heldToken);
  await (await issuerOf(room))?.signOut();
  if (heldToken && storedToken()) await openRoom();
  else entry.value = { stage: 'door', room, error };
}
