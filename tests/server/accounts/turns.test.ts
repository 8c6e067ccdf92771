import { acceptInvitation, invite } from '#lib/server/accounts/invitations.ts';
import { joinAsNewStudent } from '#lib/server/accounts/join-codes.ts';
import { changePassword } from '#lib/server/accounts/passwords.ts';
import { firstSlips } from '#lib/server/accounts/slips.ts';
import { downloadBackup } from '#lib/server/data/backup-download.ts';
import { db } from '#lib/server/db/index.ts';
import { takeTurnToWrite } from '#lib/server/db/turns.ts';
import { makeClass } from '#lib/server/demo/people.ts';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openSchool, userOf } from '../school';

const password = 'three unrelated words';

test('a write that follows slow work waits for a chore that began meanwhile', async () => {
  const { head, teacher, colleague } = openSchool();
  const group = makeClass('8X', [teacher], ['Ada Okoro']);
  const tokenFor = (person: typeof head) => invite(head, person).split('=')[1];
  await acceptInvitation(tokenFor(teacher), password);
  const token = tokenFor(colleague);

  const writes = Promise.all([
    acceptInvitation(token, password),
    changePassword(userOf(teacher.id), { current: password, password }, '127.0.0.1'),
    joinAsNewStudent(group, { name: 'Sam Lee', username: 'sam', password }),
    firstSlips(teacher, group),
    downloadBackup(head).then((response) => response.bytes())
  ]);
  await takeTurnToWrite(async () => {
    db.$client.pragma('query_only = ON');
    await Promise.race([writes, wait(500)]);
    db.$client.pragma('query_only = OFF');
  });
  await expect(writes).resolves.toHaveLength(5);
});
