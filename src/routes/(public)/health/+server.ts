import { findSchool } from '$lib/server/accounts/school';
import { hasRoomToWrite } from '$lib/server/data/disk';
import { json } from '@sveltejs/kit';
import type { RequestHandler } from './$types';

export const GET: RequestHandler = () => {
  // A database that cannot be read throws here, which answers 500.
  findSchool();
  return hasRoomToWrite() ? json({ status: 'ok' }) : json({ status: 'disk-full' }, { status: 503 });
};
