import { recoverAdministrator } from '../lib/server/accounts/recovery';
import * as backups from '../lib/server/data/backup';
import { explainStorageFault } from '../lib/server/data/disk';
import { closeDatabase, openDatabase } from '../lib/server/db';

interface DataOptions {
  data: string;
}

export function backUp(target: string, { data }: DataOptions): void {
  const file = explainStorageFault(`${data} could not be backed up to ${target}`, () =>
    backups.backUp(data, target)
  );
  console.log(`Saved the school to ${file}`);
}

export function restore(file: string, { data }: DataOptions): void {
  const kept = explainStorageFault(`${file} could not be restored to ${data}`, () =>
    backups.restore(file, data)
  );
  console.log(`Restored ${file} to ${data}`);
  if (kept) console.log(`The school that was there is kept in ${kept}`);
}

export function recover(name: string, { data }: DataOptions): void {
  const path = explainStorageFault(`${data} could not be changed`, () => {
    // A server may be running on it.
    openDatabase(data, { mayMigrate: false });
    try {
      return recoverAdministrator(name);
    } finally {
      closeDatabase();
    }
  });
  console.log(`To choose a new password, add this to Markroom’s address in a browser:\n${path}`);
}
