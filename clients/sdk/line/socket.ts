import { closedError, TapisError } from '../errors.ts';
import type { Settings } from '../options.ts';

/** What browsers' sockets and those of `ws` have in common. */
interface PlatformSocket {
  send(text: string): void;
  close(code: number): void;
  terminate?(): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { readonly data: unknown }) => void): void;
}

export interface Socket {
  send(text: string): void;
  /** Nothing is reported after this. */
  discard(): void;
}

interface SocketListener {
  onText(text: string): void;
  onLost(): void;
}

const NORMAL_CLOSURE = 1000;

async function socketClass(): Promise<new (url: string) => PlatformSocket> {
  return typeof WebSocket === 'undefined' ? (await import('ws')).WebSocket : WebSocket;
}

export async function openSocket(
  url: string,
  listener: SocketListener,
  { signal, replyTimeoutMs }: Pick<Settings, 'signal' | 'replyTimeoutMs'>,
): Promise<Socket> {
  const SocketClass = await socketClass();
  if (signal.aborted) throw closedError();
  const socket = new SocketClass(url);
  let state: 'opening' | 'open' | 'discarded' = 'opening';

  return new Promise((resolve, reject) => {
    const timer = setTimeout(lose, replyTimeoutMs);
    signal.addEventListener('abort', lose);

    function discard() {
      state = 'discarded';
      clearTimeout(timer);
      signal.removeEventListener('abort', lose);
      socket.close(NORMAL_CLOSURE);
      // Otherwise `ws` keeps the process alive for half a minute, waiting for a dead peer's goodbye.
      socket.terminate?.();
    }

    function lose() {
      const was = state;
      if (was === 'discarded') return;
      discard();
      if (was === 'open') listener.onLost();
      // The address holds a ticket, so only its host is named.
      else reject(new TapisError('unreachable', `Cannot open a WebSocket to ${new URL(url).host}.`));
    }

    socket.addEventListener('error', lose);
    socket.addEventListener('close', lose);
    socket.addEventListener('message', ({ data }) => {
      if (state === 'open' && typeof data === 'string') listener.onText(data);
    });
    socket.addEventListener('open', () => {
      clearTimeout(timer);
      state = 'open';
      resolve({ send: (text) => socket.send(text), discard });
    });
  });
}
