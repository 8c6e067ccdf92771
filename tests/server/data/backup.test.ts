import { backUp, restore } from '#lib/server/data/backup.ts';
import { storageFault } from '#lib/server/data/disk.ts';
import { databaseFile } from '#lib/server/db/files.ts';
import { closeDatabase, db, openDatabase } from '#lib/server/db/index.ts';
import { inspect } from '#lib/server/db/files.ts';
import { migrations } from '#lib/server/db/versions.ts';
import { describeError } from '#lib/server/log.ts';
import { DrizzleQueryError } from 'drizzle-orm';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { visitorTo } from '../../visitor';
import { firstAccount, markroom, serve, serveNewSchool } from '../accounts/real-school';
import { temporaryFolder } from '../accounts/real-school';
import { essays, openSchool } from '../school';

/** Every row of every table. */
const contentsOf = (file: string) =>
  inspect(file, (client) => {
    const tables = client.prepare("select name from sqlite_schema where type = 'table'").pluck();
    return Object.fromEntries(
      tables.all().map((table) => [table, client.prepare(`select * from "${table}"`).all()])
    );
  });

function thrownBy(act: () => unknown) {
  try {
    act();
  } catch (error) {
    return error;
  }
  throw new Error('It did not throw.');
}

test('a restored backup equals the school as it was, and the replaced school is kept', () => {
  const { folder, handIn } = openSchool();
  handIn().markAll();
  const before = contentsOf(databaseFile(folder));
  const file = backUp(folder, temporaryFolder());
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(() => backUp(folder, file)).toThrow('already exists');
  handIn();
  const after = contentsOf(databaseFile(folder));

  // Copied while open, it is as a killed server leaves it, with its last writes in the log.
  const crashed = temporaryFolder();
  cpSync(folder, crashed, { recursive: true });
  const kept = restore(file, crashed)!;
  expect(before.marks).toHaveLength(12);
  expect(contentsOf(databaseFile(crashed))).toEqual(before);
  expect(contentsOf(kept)).toEqual(after);
});

test('while a server has a folder it can be backed up, but not restored or served again', async () => {
  const { folder, head, stop } = await serveNewSchool();
  const [saved, downloaded] = ['saved.db', 'downloaded.db'].map((name) =>
    join(temporaryFolder(), name)
  );
  await head.post('/classes?/create', { name: 'Before the backup' });
  expect(markroom('backup', saved, '--data', folder).status).toBe(0);
  writeFileSync(downloaded, (await head.post('/school/backup')).bytes);
  expect(contentsOf(downloaded)).toEqual(contentsOf(saved));
  await head.post('/classes?/create', { name: 'After the backup' });

  for (const command of [
    ['restore', saved],
    ['serve', '--port', '0']
  ]) {
    const { status, stderr } = markroom(...command, '--data', folder);
    expect([status, stderr]).toEqual([1, expect.stringContaining('already running')]);
  }
  await stop('SIGKILL');
  expect(markroom('restore', downloaded, '--data', folder).status).toBe(0);
  const visitor = visitorTo((await serve(folder)).url);
  await visitor.signIn(firstAccount.email, firstAccount.password);
  const { text } = await visitor.send('/classes');
  expect(text).toContain('Before the backup');
  expect(text).not.toContain('After the backup');
});

test('a file that is not a whole backup is refused, and the school is untouched', () => {
  const { folder, handIn } = openSchool();
  handIn();
  const before = contentsOf(databaseFile(folder));
  const whole = readFileSync(backUp(folder, temporaryFolder()));
  const file = join(temporaryFolder(), 'backup.db');
  for (const bytes of ['', 'id,text\n'.repeat(100), whole.subarray(0, whole.length / 2)]) {
    writeFileSync(file, bytes);
    const { status, stderr } = markroom('restore', file, '--data', folder);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^error: .*(damaged|no school).*\n$/)
    ]);
  }
  expect(contentsOf(databaseFile(folder))).toEqual(before);
});

test('an upgrade saves a backup first, and the older version then refuses the school untouched', () => {
  const { folder, handIn } = openSchool();
  handIn();
  closeDatabase();
  const file = databaseFile(folder);
  const before = contentsOf(file);

  const [shipped, upgraded] = [migrations.migrationsFolder, temporaryFolder()];
  onTestFinished(() => void (migrations.migrationsFolder = shipped));
  cpSync(shipped, upgraded, { recursive: true });
  const journalFile = join(upgraded, 'meta', '_journal.json');
  const journal = JSON.parse(readFileSync(journalFile, 'utf8'));
  journal.entries.push({ tag: 'next', when: journal.entries.at(-1).when + 1 });
  writeFileSync(journalFile, JSON.stringify(journal));
  writeFileSync(join(upgraded, 'next.sql'), 'alter table users add nickname text');
  migrations.migrationsFolder = upgraded;
  openDatabase(folder);
  expect(db.$client.pragma('foreign_keys', { simple: true })).toBe(1);
  closeDatabase();
  const [saved] = readdirSync(join(folder, 'backups'));
  expect(contentsOf(join(folder, 'backups', saved))).toEqual(before);
  expect(contentsOf(file).users[0]).toHaveProperty('nickname');

  migrations.migrationsFolder = shipped;
  const bytes = readFileSync(file);
  expect(() => openDatabase(folder)).toThrow('newer');
  expect(() => restore(file, temporaryFolder())).toThrow('newer');
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test('a write that runs out of room is named as a full disk, and leaves nothing half done', () => {
  const { handIn } = openSchool();
  db.$client.pragma(
    `max_page_count = ${Number(db.$client.pragma('page_count', { simple: true })) + 20}`
  );
  expect(storageFault(thrownBy(() => handIn(essays.responses)))).toBe('the disk is full');
  expect(db.$client.prepare('select count(*) from responses').pluck().get()).toBe(0);
  expect(storageFault(new Error('Another fault'))).toBeUndefined();
});

test('a logged error says where it arose, but not the text that it was working on', () => {
  openSchool();
  const text = 'Wilhelmina\n    at home (half past:7:30)';
  const insert = db.$client.prepare(
    "insert into users (name, role, created_at, username) values (?, 'student', 0, 'head')"
  );
  const refusal = thrownBy(() => insert.run(text)) as Error;
  const logged = [
    new DrizzleQueryError('insert', [text], refusal),
    thrownBy(() => JSON.parse(text)),
    Object.assign(new Error(`Cannot mark ${text}`), { input: text }),
    text
  ].map((error) => JSON.stringify(describeError(error)));
  expect(logged.join()).not.toMatch(/Wilhelmina|half past/);
  expect(logged[0]).toContain('UNIQUE constraint failed: users.username');
  expect(logged[1]).toContain('backup.test.ts');
});
