import { building } from '$app/environment';
import { requireRoute } from '$lib/server/access';
import { signedInUser } from '$lib/server/accounts/sessions';
import { startSchool } from '$lib/server/lifecycle';
import { log } from '$lib/server/log';
import type { Handle, HandleServerError, ServerInit } from '@sveltejs/kit';

export const init: ServerInit = async () => {
  if (!building) await startSchool();
};

export const handle: Handle = async ({ event, resolve }) => {
  const visitor = await signedInUser(event);
  event.locals.visitor = visitor;
  if (event.route.id) requireRoute(visitor, event.route.id, event.url);
  if (visitor) event.locals.user = visitor;

  const response = await resolve(event);
  // Students' work must not stay in the cache of a shared computer.
  response.headers.set('cache-control', 'no-store');
  response.headers.set('x-content-type-options', 'nosniff');
  response.headers.set('referrer-policy', 'same-origin');
  return response;
};

export const handleError: HandleServerError = ({ error, event, status }) => {
  if (status === 404) return { message: 'There is no such page, or it is not yours to see.' };
  log.error({ err: error, route: event.route.id }, 'A request failed');
  return { message: 'Something went wrong, and nothing was changed.' };
};
