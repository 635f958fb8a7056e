import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RoomSettings } from '../../../domain/room-settings.ts';
import { urlOf } from './http-gateway.ts';
import type { ProxyOptions } from './proxy.ts';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
};

/** All that a build holds. No name has a separator or an escape in it, so none can lead out of the folder. */
const WEB_PATH = /^\/(?:index\.html|config\.json|favicon\.svg|assets\/[\w-]+\.(?:js|css|svg))?$/;

const NOT_BUILT = `This room is open, but its web client has not been built.
In the checkout, run "npm run build:web" and reload this page. "npm start" builds it too.
`;

interface WebAnswer {
  readonly status: number;
  readonly name: string;
  readonly body: string | Buffer;
}

/** This file is three folders below the package's root in a checkout, and four when installed. */
export function builtWebDir(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, 'dist', 'web');
}

export function isForWeb(request: IncomingMessage): boolean {
  return (request.method === 'GET' || request.method === 'HEAD') && WEB_PATH.test(urlOf(request).pathname);
}

export interface Site extends ProxyOptions {
  readonly webDir: string;
  readonly settings: RoomSettings;
}

export async function serveWeb(
  site: Site,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { status, name, body } = await answer(site, urlOf(request).pathname.slice(1) || 'index.html');
  response.writeHead(status, {
    'content-type': TYPES[extname(name)],
    'content-length': Buffer.byteLength(body),
    // An asset's name has its hash in it.
    'cache-control': name.startsWith('assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
    'content-security-policy': policyFor(site),
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
  });
  response.end(body);
}

async function answer({ webDir, publicUrl }: Site, name: string): Promise<WebAnswer> {
  // With no `apiUrl`, the page uses its own origin.
  if (name === 'config.json') return { status: 200, name, body: JSON.stringify({ apiUrl: publicUrl }) };
  const body = await readFile(join(webDir, name)).catch(() => undefined);
  if (body) return { status: 200, name, body };
  return name === 'index.html'
    ? { status: 503, name: 'notice.txt', body: NOT_BUILT }
    : { status: 404, name: 'notice.txt', body: 'There is no such file.\n' };
}

function policyFor({ settings: { oidc }, publicUrl }: Site): string {
  // The page may also be opened where the room listens.
  const origin = publicUrl && new URL(publicUrl).origin;
  const room = origin ? ` ${origin} ${origin.replace(/^http/, 'ws')}` : '';
  // An issuer's token endpoint may be on a host that only its discovery document names, as Cognito's is.
  const issuer = oidc ? ` ${new URL(oidc.issuer).origin} https:` : '';
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    `connect-src 'self'${room}${issuer}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}
