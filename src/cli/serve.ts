import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../lib/input-error';
import { limits } from '../lib/limits';
import { packagePath } from '../lib/package-path';

export interface ServeOptions {
  data?: string;
  port: number;
  host: string;
  /** The public address of a reverse proxy. */
  proxy?: string;
  demo?: boolean;
  open?: boolean;
}

const protocolHeader = 'x-markroom-protocol';
const addressHeader = 'x-markroom-address';
const loopback = ['127.0.0.1', 'localhost', '::1'];

async function listen(server: Server, { port, host }: ServeOptions): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      code === 'EADDRINUSE' ? `Port ${port} is in use. Choose another with --port.` : message
    );
  }
  const reachable = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  const name = reachable.includes(':') ? `[${reachable}]` : reachable;
  return `http://${name}:${(server.address() as AddressInfo).port}`;
}

async function loadApp(): Promise<RequestListener> {
  try {
    return (await import(pathToFileURL(packagePath('build', 'web', 'handler.js')).href)).handler;
  } catch (error) {
    // The app is another bundle, with its own copy of the class.
    throw error instanceof Error && error.name === 'InputError'
      ? new InputError(error.message)
      : error;
  }
}

/** A visitor can send the header too, so only the last entry, which the proxy added, is believed. */
function clientAddress({ headers, socket }: IncomingMessage, { proxy }: ServeOptions): string {
  const forwarded =
    proxy &&
    String(headers['x-forwarded-for'] ?? '')
      .split(',')
      .at(-1)
      ?.trim();
  return forwarded || (socket.remoteAddress ?? 'unknown');
}

export async function serve(options: ServeOptions): Promise<void> {
  if (options.demo && (options.proxy || !loopback.includes(options.host))) {
    throw new InputError('Anyone can sign in to the demo, so it listens on this machine only.');
  }
  // Longer than a proxy keeps an idle connection, so that it never reuses one that is closing.
  const server = createServer({ keepAliveTimeout: 125_000 });
  const address = await listen(server, options);
  Object.assign(process.env, {
    MARKROOM_DATA: resolve(options.data ?? (options.demo ? 'demo-data' : 'data')),
    MARKROOM_DEMO: options.demo ? '1' : '',
    MARKROOM_ADDRESS: options.proxy ?? address,
    ...(options.proxy && { ORIGIN: options.proxy }),
    ADDRESS_HEADER: addressHeader,
    // Without this, SvelteKit takes every request for HTTPS and refuses plain forms as foreign.
    PROTOCOL_HEADER: protocolHeader,
    BODY_SIZE_LIMIT: String(limits.uploadBytes + 1024 * 1024)
  });

  if (options.demo) console.error('Opening the sample school and training its markers…');
  const app = loadApp();
  server.on('request', async (request, response) => {
    request.headers[protocolHeader] = 'http';
    request.headers[addressHeader] = clientAddress(request, options);
    (await app)(request, response);
  });
  await app;

  const stop = (): void => {
    server.close(() => process.emit('sveltekit:shutdown' as NodeJS.Signals));
    setTimeout(() => server.closeAllConnections(), 5000).unref();
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);
  // A log on a full disk, or a closed terminal, must not stop the school.
  process.stderr.on('error', () => {});

  if (!options.proxy && !loopback.includes(options.host)) {
    console.error('Passwords and work cross the network unencrypted. For HTTPS, see --proxy.');
  }
  console.log(`Markroom is running at ${address}`);
  if (options.open) await (await import('open')).default(address);
}
