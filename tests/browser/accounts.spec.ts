import type { Locator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test, visit } from './fixtures';

test.use({ school: 'empty' });

const password = 'copper lantern moth';
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function fill(page: Page | Locator, fields: Record<string, string>) {
  for (const [label, value] of Object.entries(fields)) {
    await page
      .getByLabel(new RegExp(`^\\s*${label}`))
      .last()
      .fill(value);
  }
}

test('a new school is set up, and its staff and students get in', async ({
  server,
  newVisitor
}) => {
  const head = await newVisitor();
  await visit(head, /http\S+\/setup\S+/.exec(server.output())![0]);
  await expectAccessible(head);
  await fill(head, {
    School: 'Hill School',
    'Your name': 'Ruth Adler',
    'Your e-mail': 'ruth@hill.example',
    Password: password
  });
  await press(head, 'Set up the school');

  await head.getByRole('link', { name: 'School', exact: true }).click();
  await press(head, 'Invite a colleague');
  await fill(head.getByRole('dialog'), { Name: 'Tom Bell', 'E-mail': 'tom@hill.example' });
  await press(head, 'Make their link');
  const link = await head.getByLabel('Link for Tom Bell').inputValue();
  await expectAccessible(head);

  const teacher = await newVisitor();
  await visit(teacher, link);
  await expectAccessible(teacher);
  await fill(teacher, { Password: password });
  await press(teacher, 'Save and sign in');
  await teacher.getByRole('link', { name: 'Classes', exact: true }).click();
  await press(teacher, 'New class');
  await expectAccessible(teacher);
  await fill(teacher, { Name: '8B English' });
  await press(teacher, 'Make the class');
  await press(teacher, 'Add students');
  await fill(teacher, {
    'One student a line': 'Ada Okoro\nZoë O’Neill\nBen Hart, ben@hill.example'
  });
  await press(teacher, 'Add to the class');
  await expect(teacher.getByRole('status')).toHaveText('Added 3 students.');
  await press(teacher, 'Make a code');
  const code = await teacher.getByText(/^\w{4}-\w{4}$/).innerText();
  await expectAccessible(teacher);
  await press(teacher, 'Make sign-in slips');
  const slip = teacher
    .getByRole('listitem')
    .filter({ hasText: 'Ada Okoro' })
    .getByRole('definition');
  const [username, slipPassword] = [await slip.nth(1).innerText(), await slip.nth(2).innerText()];
  await expectAccessible(teacher);

  const student = await newVisitor();
  await student.setViewportSize({ width: 375, height: 700 });
  await visit(student, '/join');
  await expectAccessible(student);
  await fill(student, {
    'Class code': code,
    'Your full name': 'Cal Reid',
    'Choose a username': 'cal',
    Password: password
  });
  await press(student, 'Join the class');
  await press(student, 'Sign out');
  await visit(student, '/account');
  await fill(student, { Username: username, Password: 'wrong' });
  await press(student, 'Sign in');
  await expect(student.getByRole('alert')).toContainText('do not match');
  await expectAccessible(student);
  await fill(student, { Password: slipPassword });
  await press(student, 'Sign in');
  await expect(student.getByText('You belong to 8B English.')).toBeVisible();
  await expectAccessible(student);

  await head.getByRole('link', { name: 'Settings and backup' }).click();
  await head.getByLabel('Safeguarding contact').selectOption('Tom Bell');
  await press(head, 'Save');
  await expect(head.getByRole('status')).toHaveText('Saved.');
  await expectAccessible(head);
  await head.getByRole('link', { name: 'Students' }).click();
  await head.getByRole('link', { name: 'Ada Okoro' }).click();
  const [file] = await Promise.all([
    head.waitForEvent('download'),
    press(head, 'Export their data')
  ]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).users[0].username).toBe(username);
  await expectAccessible(head);
  await press(head, 'Erase this student');
  await fill(head, { 'Type their name': 'Ada Okoro' });
  await press(head, 'Erase for good');
  await expect(head.getByRole('status')).toContainText('This student was erased');
  await visit(head, '/school/history');
  await expect(head.getByRole('row', { name: 'Ruth Adler erased a student' })).toBeVisible();
  await expect(head.getByRole('table')).not.toContainText('Ada Okoro');
  await expectAccessible(head);
  await student.reload();
  await expect(student.getByRole('heading', { name: 'Sign in' })).toBeVisible();
});
