import { building } from '$app/env';
import { noSuchPage, requireRoute } from '#lib/server/access.ts';
import { signedInUser } from '#lib/server/accounts/sessions.ts';
import { storageFault } from '#lib/server/data/disk.ts';
import { untilWritable } from '#lib/server/db/turns.ts';
import { startSchool } from '#lib/server/lifecycle.ts';
import { log } from '#lib/server/log.ts';
import { error } from '@sveltejs/kit';
import type { Handle, HandleServerError, ServerInit } from '@sveltejs/kit/hooks';

const publicFormBytes = 16 * 1024;

/** The server's own limit is sized for uploads, which the forms open to strangers never need. */
function checkPublicBody({ headers }: Request): void {
  if (headers.has('transfer-encoding')) error(411, 'The request must state its length.');
  if (Number(headers.get('content-length')) > publicFormBytes) error(413, 'That is too long.');
}

export const init: ServerInit = async () => {
  if (!building) await startSchool();
};

export const handle: Handle = async ({ event, resolve }) => {
  const started = performance.now();
  // Before anything is read, so that a request that waits does not act on what it read earlier.
  if (event.request.method !== 'GET') await untilWritable();
  const visitor = await signedInUser(event);
  event.locals.visitor = visitor;
  if (event.route.id) requireRoute(visitor, event.route.id, event.url);
  if (visitor) event.locals.user = visitor;
  else checkPublicBody(event.request);

  const response = await resolve(event);
  // Students' work must not stay in the cache of a shared computer.
  response.headers.set('cache-control', 'no-store');
  response.headers.set('x-content-type-options', 'nosniff');
  response.headers.set('referrer-policy', 'same-origin');
  if (event.url.protocol === 'https:') {
    response.headers.set('strict-transport-security', 'max-age=31536000');
  }
  // The route's pattern, as an address may hold a token or a name that was searched for.
  const { method } = event.request;
  const milliseconds = Math.round(performance.now() - started);
  log.debug(
    { method, route: event.route.id, status: response.status, user: visitor?.id, milliseconds },
    'Answered'
  );
  return response;
};

const refusals: Record<number, string> = {
  404: noSuchPage,
  405: 'This page does not take that kind of request.',
  413: 'That is too large to accept.'
};

export const handleError: HandleServerError = ({ kind, error, event }) => {
  if (kind === 'app') return;
  if (kind !== 'unknown') return { message: refusals[error.status] ?? error.message };
  log.error({ err: error, route: event.route.id }, 'A request failed');
  const fault = storageFault(error);
  if (fault)
    return { message: `Nothing was saved, as ${fault} on the server. Tell your administrator.` };
  return { message: 'Something went wrong, and nothing was changed.' };
};
