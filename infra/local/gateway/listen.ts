import { once } from 'node:events';
import type { Server } from 'node:http';
import { SetupError } from '../setup-error.ts';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

/** Resolves to the address at which this machine reaches the server. */
export async function listen(server: Server, host: string, port: number): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const code = cause instanceof Error && 'code' in cause ? cause.code : undefined;
    const message =
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use. Choose another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${code ?? cause}.`;
    throw new SetupError(message, { cause });
  }
  const address = server.address();
  const name = EVERY_INTERFACE.includes(host) ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  return `http://${name}:${typeof address === 'object' && address ? address.port : port}`;
}
