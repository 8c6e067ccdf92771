/**
 * An upload of responses or of a roster, from its arrival to its import. Receiving one gives a ticket,
 * which the preview's address carries as `upload`. Importing does what that address showed, all or nothing.
 */
import { InputError } from '#lib/input-error.ts';
import { doChore } from '../../chores/run';
import type { Class, User } from '../../db/schema/accounts';
import type { StoredAssignment } from '../../tasks/task';
import { readInBackground } from '../reader';
import { FileError } from '../reading/file';
import { flattenOneRoster } from '../reading/one-roster';
import { requireRows } from '../reading/table';
import type { Upload } from '../reading/upload';
import { waitingRoom, type Holder, type WaitingRoom } from '../waiting';
import { withChosenHeadings } from './choices';
import type { ResponsePreview } from './responses';
import type { RosterPreview } from './roster';

const responseUploads = waitingRoom<Upload>();
const rosterUploads = waitingRoom<Upload>();

function findUpload(
  room: WaitingRoom<Upload>,
  holder: Holder,
  query: URLSearchParams
): Upload | undefined {
  const upload = room.find(holder, query.get('upload'));
  return upload && withChosenHeadings(upload, query);
}

function requireWaiting(upload: Upload | undefined): Upload {
  if (upload) return upload;
  throw new InputError('Those files are no longer waiting to be imported. Choose them again.');
}

export async function receiveResponses(
  assignment: StoredAssignment,
  by: User,
  files: File[]
): Promise<string> {
  const upload = await readInBackground(
    files,
    assignment.task.criteria.flatMap(({ key, name }) => [key, name])
  );
  upload.tables.forEach(requireRows);
  return responseUploads.hold([by.id, assignment.id], upload);
}

export async function previewResponses(
  assignment: StoredAssignment,
  by: User,
  url: URL
): Promise<ResponsePreview | undefined> {
  const upload = findUpload(responseUploads, [by.id, assignment.id], url.searchParams);
  return upload && doChore('previewResponseUpload', upload, assignment, by, url.href);
}

export async function importResponses(
  assignment: StoredAssignment,
  by: User,
  query: URLSearchParams
): Promise<void> {
  const upload = requireWaiting(findUpload(responseUploads, [by.id, assignment.id], query));
  await doChore('importResponseUpload', upload, assignment, by, query.toString());
  responseUploads.drop([by.id, assignment.id]);
}

export async function receiveRoster(group: Class, by: User, files: File[]): Promise<string> {
  const { tables, documents, unreadable } = await readInBackground(files, []);
  if (tables.length === 0) {
    throw new FileError(documents[0].file, 'this is not a table. Save the list as CSV or XLSX.');
  }
  const oneRoster = flattenOneRoster(tables);
  const upload = { tables: oneRoster ? [oneRoster] : tables, documents: [], unreadable };
  upload.tables.forEach(requireRows);
  return rosterUploads.hold([by.id, group.id], upload);
}

export async function previewRoster(
  group: Class,
  by: User,
  url: URL
): Promise<RosterPreview | undefined> {
  const upload = findUpload(rosterUploads, [by.id, group.id], url.searchParams);
  return upload && doChore('previewRosterUpload', upload, group, by, url.href);
}

export async function importRoster(group: Class, by: User, query: URLSearchParams): Promise<void> {
  const upload = requireWaiting(findUpload(rosterUploads, [by.id, group.id], query));
  await doChore('importRosterUpload', upload, group, by, query.toString());
  rosterUploads.drop([by.id, group.id]);
}
