import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, visit } from './fixtures';

const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).click();
const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Assignment' }).getByRole('link', { name }).click();

async function check(page: Page, heading: string | RegExp) {
  await expect(page.getByRole('heading', { name: heading })).toBeVisible();
  await expectAccessible(page);
}

test('a teacher writes a task, sets it, and arranges how its class hands in', async ({
  signIn
}) => {
  const page = await signIn('teacher');
  await visit(page, '/tasks');
  await check(page, 'Tasks');
  await page.getByRole('link', { name: 'New task' }).click();
  await page.getByLabel('Title').fill('Puddles');
  await page.getByRole('radio', { name: 'Short answer' }).check();
  await page.getByLabel('Prompt').first().fill('Why does a puddle shrink on a sunny day?');
  await page.getByLabel('Model answer 1').fill('Heat from the sun makes the water evaporate.');
  await press(page, 'Suggest key points');
  await expect(page.getByLabel('Key points')).toHaveValue(/evaporate/);
  await press(page, 'Claim and reasoning');
  await page
    .getByRole('group', { name: 'Criterion 2' })
    .getByRole('button', { name: 'Up' })
    .click();
  await page.getByText('Grade boundaries').click();
  await press(page, 'Add a grade');
  await page.keyboard.type('Secure');
  await page.getByLabel('From a total of').fill('9');
  await press(page, 'Create task');
  await expect(page.getByRole('alert')).toContainText('the highest total is 3');
  await check(page, 'New task');
  await page.getByLabel('From a total of').fill('2');
  await press(page, 'Create task');

  await check(page, 'Set to a class');
  await page.getByRole('checkbox', { name: '8A' }).check();
  await page.getByLabel('Due').fill('2090-05-01T16:00');
  await press(page, 'Set task');
  await check(page, 'Collect the work');

  await tab(page, 'Students');
  await page.getByRole('button', { name: 'Extension or absence' }).first().click();
  await page.getByRole('radio', { name: 'Absent' }).check();
  await press(page, 'Save');
  await expect(page.getByText('29 of 30 students have not handed in')).toBeVisible();
  await press(page, 'Record work on paper');
  await page.getByRole('checkbox').first().check();
  await check(page, 'Record work on paper');
  await press(page, 'Record');
  await expect(page.getByText('28 of 30 students')).toBeVisible();

  await tab(page, 'Settings');
  await page.getByLabel('Marked twice').fill('100');
  await page.getByRole('radio', { name: 'Add them together' }).check();
  await press(page, 'Save settings');
  await expect(page.getByText('Settings saved.')).toBeVisible();
  await expectAccessible(page);
  await tab(page, 'Responses');
  await expect(page.getByRole('cell', { name: 'On paper' })).toBeVisible();

  await page.getByRole('link', { name: 'The task and its classes' }).click();
  await expect(page.getByRole('heading', { level: 3, name: /Claim|Reasoning/ })).toHaveText([
    'Reasoning',
    'Claim'
  ]);
  await check(page, 'Rubric');
  await page.getByRole('link', { name: 'Add or remove reading' }).click();
  await press(page, 'Fetch from Wikipedia');
  await expect(page.getByLabel('Key phrases')).toHaveValue(/puddle/);
  await check(page, 'Fetch from Wikipedia');
});

test('a teacher releases, withdraws, and changes the scale after seeing the effect', async ({
  signIn
}) => {
  const page = await signIn('teacher');
  await visit(page, '/assignments/8');
  await page.getByRole('link', { name: 'Check and release' }).click();
  await check(page, '30 marks ready to release');
  await press(page, 'Release 30 marks');
  await expect(page.getByText('Released 30 marks.', { exact: true })).toBeVisible();
  await tab(page, 'Insight');
  await check(page, 'Key points most often missed');
  await page.getByRole('link', { name: /responses with 3$/ }).click();
  await expect(page.getByText('behind that figure')).toBeVisible();
  await expectAccessible(page);
  await tab(page, 'Students');
  await page.getByRole('rowheader').getByRole('link').first().click();
  await expect(page.getByRole('img', { name: 'Marks over time' })).toBeVisible();
  await check(page, 'Access arrangements');

  await visit(page, '/assignments/8/release');
  await press(page, 'Withdraw');
  await page.getByLabel('What went wrong?').fill('The scale is wrong.');
  await press(page, 'Withdraw 30 marks');
  await expect(page.getByText('Withdrew 30 marks.')).toBeVisible();

  await visit(page, '/tasks/3/edit');
  await page.getByLabel('Highest').fill('6');
  await press(page, 'Save changes');
  await expect(page.getByRole('region', { name: 'Before you save' })).toBeFocused();
  await expect(page.getByText('1 becomes 2, 2 becomes 4, 3 becomes 6')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Carry the marks over' }).check();
  await press(page, 'Confirm and save');
  await page.getByRole('link', { name: '8B' }).click();
  await page.getByRole('link', { name: 'Check and release' }).click();
  await expect(page.getByText(/out of 6\. The lowest is 0 and the highest 6/)).toBeVisible();
});

test('a colleague can read a shared task, but not its editor or another teacher’s class', async ({
  signIn
}) => {
  const { request } = await signIn('second teacher');
  const tabs = ['', '/responses', '/register', '/release', '/insight', '/settings'];
  const closed = [
    '/tasks/2/edit',
    '/tasks/2/reading',
    '/students/10',
    ...tabs.map((path) => `/assignments/1${path}`)
  ];
  expect((await request.get('/tasks/2')).status()).toBe(200);
  for (const path of closed) expect((await request.get(path)).status(), path).toBe(404);
});
