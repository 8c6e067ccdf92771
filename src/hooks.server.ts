import { building } from '$app/environment';
import { requireRoute } from '$lib/server/access';
import { signedInUser } from '$lib/server/accounts/sessions';
import { storageFault } from '$lib/server/data/disk';
import { startSchool } from '$lib/server/lifecycle';
import { log } from '$lib/server/log';
import { error, type Handle, type HandleServerError, type ServerInit } from '@sveltejs/kit';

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

export const handleError: HandleServerError = ({ error, event, status }) => {
  if (status === 404) return { message: 'There is no such page, or it is not yours to see.' };
  if (status === 405) return { message: 'This page does not take that kind of request.' };
  if (status === 413) return { message: 'That is too large to accept.' };
  log.error({ err: error, route: event.route.id }, 'A request failed');
  const fault = storageFault(error);
  if (fault)
    return { message: `Nothing was saved, as ${fault} on the server. Tell your administrator.` };
  return { message: 'Something went wrong, and nothing was changed.' };
};
