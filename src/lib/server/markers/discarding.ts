/** Removing markers that never held a post. One that did is history, and stays. */
import { InputError } from '#lib/input-error.ts';
import { and, eq, isNull, lt, max, notInArray, type SQL } from 'drizzle-orm';
import type { TaskMarker } from '../access';
import { audit } from '../audit/record';
import { db, transaction } from '../db';
import { isAmong } from '../db/bulk';
import type { User } from '../db/schema/accounts';
import { appointments, markerFiles, markers, markerTexts, predictions } from '../db/schema/markers';
import type { StoredTask } from '../tasks/task';
import { currentMarkers } from './markers';
import { cancelStudies } from './study-job';

function discard(isUnwanted: SQL | undefined): void {
  const unwanted = db.select().from(markers).where(isUnwanted).all();
  unwanted.forEach(cancelStudies);
  const ids = unwanted.map(({ id }) => id);
  for (const table of [predictions, markerTexts, markerFiles]) {
    db.delete(table).where(isAmong(table.markerId, ids)).run();
  }
  db.delete(markers).where(isAmong(markers.id, ids)).run();
}

/**
 * Discards the candidates that no one asked for or hired, once two later rounds have come. The round
 * before the newest stays, as someone may be reading about it.
 */
export function discardSuperseded(task: StoredTask, newestVersion: number): void {
  const isOlder = (version: number): SQL | undefined =>
    and(eq(markers.taskId, task.id), lt(markers.version, version));
  const previous = db
    .select({ version: max(markers.version) })
    .from(markers)
    .where(isOlder(newestVersion))
    .get()!;
  const hired = db.select({ id: appointments.markerId }).from(appointments);
  const current = currentMarkers(task).map(({ id }) => id);
  discard(
    and(
      isOlder(previous.version ?? 0),
      isNull(markers.createdBy),
      notInArray(markers.id, hired),
      notInArray(markers.id, current)
    )
  );
}

/** Its earlier imports under the same name go too, or the last of them would take its place. */
export function removeOutsideMarker({ kind, name, task }: TaskMarker, by: User): void {
  if (kind !== 'outside') throw new InputError('Only an outside marker can be removed.');
  transaction(() => {
    discard(and(eq(markers.taskId, task.id), eq(markers.kind, kind), eq(markers.name, name)));
    audit({ by, task, action: 'marker.removed', summary: 'removed an outside marker' });
  });
}
