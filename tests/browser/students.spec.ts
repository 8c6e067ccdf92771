import type { Page } from '@playwright/test';
import Database from 'better-sqlite3';
import { join } from 'node:path';
import { expect, expectAccessible, test, visit } from './fixtures';

const phone = { width: 375, height: 740 };
const openWork = '/work/10';
const box = (page: Page) => page.getByRole('textbox', { name: 'Your answer' });
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const saved = (page: Page) => expect(page.getByText('Saved', { exact: true })).toBeVisible();

async function expectFit(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
  await expectAccessible(page);
}

test('a draft survives a lost connection, a sign-out and a second tab, and is handed in', async ({
  signIn
}) => {
  const page = await signIn('student');
  page.on('dialog', (dialog) => dialog.accept());
  await page.setViewportSize(phone);
  await expectFit(page);
  await visit(page, openWork);

  await page.context().setOffline(true);
  await box(page).fill('It had no light.');
  await expect(page.getByRole('alert')).toContainText('safe on this device');
  await page.context().setOffline(false);
  await saved(page);

  await page.context().clearCookies();
  await box(page).fill('It had no light, so it made no food.');
  await page.getByRole('link', { name: 'Sign in again' }).click();
  await page.getByRole('button', { name: 'Sign in as the student' }).click();
  await page.getByRole('button', { name: 'Sign out' }).waitFor();
  await visit(page, openWork);
  await expect(box(page)).toHaveValue('It had no light, so it made no food.');
  await saved(page);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  const laptop = await signIn('student');
  await visit(laptop, openWork);
  const newer = 'It went pale becuase it had no light, so it made no food.';
  await laptop
    .locator('input[type=file]')
    .setInputFiles({ name: 'answer.txt', mimeType: 'text/plain', buffer: Buffer.from(newer) });
  await expect(box(laptop)).toHaveValue(newer);
  await saved(laptop);
  await box(page).fill('Older words.');
  await page.getByRole('button', { name: 'Use the other draft' }).click();
  await expect(box(page)).toHaveValue(newer);

  await press(page, 'Get advice');
  await page.getByRole('button', { name: 'becuase' }).click();
  await page.keyboard.type('because');
  await press(page, 'Get advice');
  await expect(page.getByText('You have 1 slip fewer than before.')).toBeVisible();
  await expectFit(page);

  await press(page, 'Hand in');
  await press(page, 'Yes, hand it in');
  await expect(page.getByRole('region', { name: 'Handed in' })).toBeFocused();
  await expect(page.getByText('It went pale because it had no light')).toBeVisible();
  await expectFit(page);
});

test('a student asks and appeals, and a person marks blind and answers', async ({
  signIn,
  server
}) => {
  // The journey starts before any question or appeal.
  new Database(join(server.folder, 'markroom.db'))
    .exec('delete from appeals; delete from questions')
    .close();
  const teacher = await signIn('teacher');
  const student = await signIn('student');
  await student.setViewportSize(phone);
  await visit(student, '/work/4');
  await press(student, 'Ask your teacher');
  await student.getByLabel('Your question').fill('What would make it better?');
  await press(student, 'Send question');
  await expect(student.getByText('will not run out')).toBeVisible();

  await visit(teacher, '/questions');
  await expectAccessible(teacher);
  await teacher.getByLabel('Your answer to Skye').fill('A fuller ending.');
  await press(teacher, 'Send answer');
  await teacher.getByRole('heading', { name: 'Answered' }).waitFor();

  await visit(student, '/notifications');
  await expectFit(student);
  await student.getByRole('button', { name: 'has been answered' }).click();
  await expect(student.getByText('A fuller ending.')).toBeVisible();
  await press(student, 'Appeal this mark');
  await expect(student.getByText('It cannot go down.')).toBeVisible();
  await student.getByRole('checkbox', { name: /AI/ }).first().check();
  await student.getByLabel('Why do you think').fill('My ending does explain it.');
  await expectFit(student);
  await press(student, 'Send appeal');
  await expect(student.getByText('It is with Hannah Okafor')).toBeVisible();

  await visit(teacher, '/appeals');
  await expectAccessible(teacher);
  await teacher.getByRole('link', { name: ', 8D' }).last().click();
  await teacher.getByRole('radio').first().check();
  expect(await teacher.content()).not.toContain('My ending does explain it.');
  await expectAccessible(teacher);
  await press(teacher, 'Save and see the first mark');
  await expect(teacher.getByText('My ending does explain it.')).toBeVisible();
  await teacher.getByLabel('Your answer to the student').fill('You are right.');
  await expectAccessible(teacher);
  await press(teacher, 'Send decision');
  await expect(teacher.getByText('Upheld', { exact: true })).toBeVisible();

  // The student's page is now out of date.
  await press(student, 'Withdraw appeal');
  await press(student, 'Yes, withdraw it');
  await expect(student.getByRole('alert')).toHaveText('This appeal is no longer open.');
  await visit(student, '/work/4');
  await expect(student.getByText(/went up from \d to 6/)).toBeVisible();
  await student.getByText('Why the AI gave').first().click();
  await expectFit(student);
  await expect(student.getByRole('button', { name: 'Take it to the head' })).toBeVisible();

  for (const path of ['7/print', '10/drafts', '8/preview/220']) {
    await visit(teacher, `/assignments/${path}`);
    await expect(teacher.getByRole('heading', { level: 1 })).not.toHaveText('Not found');
    await expectAccessible(teacher);
  }
});
