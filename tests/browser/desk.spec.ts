import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, visit } from './fixtures';

const title = (page: Page) => page.getByRole('heading', { level: 1 });
const chosen = (page: Page) =>
  page
    .getByRole('radio', { checked: true })
    .evaluateAll((radios: HTMLInputElement[]) => radios.map(({ value }) => value).join(''));

async function markByKeys(page: Page, digits: string) {
  const before = await title(page).innerText();
  await page.keyboard.type(digits);
  await page.keyboard.press('Enter');
  await expect(title(page)).not.toHaveText(before);
  return before;
}

test('five keystrokes mark an essay, nothing carries over, and one more undoes it', async ({
  signIn
}) => {
  const page = await signIn('teacher');
  await expect(title(page)).toHaveText('Today');
  await expectAccessible(page);
  await visit(page, '/assignments/6/mark');
  await expect(title(page)).toHaveText(/^Response \w+$/);
  await expectAccessible(page);

  await markByKeys(page, '5432');
  expect(await chosen(page)).toBe('');
  const second = await markByKeys(page, '1111');
  await expect(page.getByText('2 marked, 28 to go')).toBeVisible();
  await page.keyboard.press('u');
  await expect(title(page)).toHaveText(second);
  await expect(page.getByText('1 marked, 29 to go')).toBeVisible();

  await page.keyboard.type('33');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Give a score for Style and Conventions.');

  await page.getByRole('button', { name: 'Comment on a passage' }).click();
  await page.getByRole('textbox', { name: 'Comment', exact: true }).fill('A <strong> start.');
  await page.getByLabel('Keep it in my comment bank').check();
  await page.getByRole('button', { name: 'Add the comment' }).click();
  await expect(page.getByRole('list', { name: 'Comments on passages' })).toContainText(
    'A <strong> start.'
  );
  await page.getByLabel('Add from your comment bank').selectOption('A <strong> start.');
  await page.reload();
  await expect(page.getByLabel('Comment for the student')).toHaveValue('A <strong> start.');
});

test('two teachers get different responses, and a clash is shown to the later one', async ({
  signIn
}) => {
  const [first, second] = [await signIn('teacher'), await signIn('head')];
  await Promise.all([first.waitForResponse('**/claim'), visit(first, '/assignments/6/mark')]);
  await visit(second, '/assignments/6/mark');
  await expect(title(second)).not.toHaveText(await title(first).innerText());

  await visit(second, first.url());
  await expect(second.getByText('Hannah Okafor has this response open.')).toBeVisible();
  await markByKeys(first, '2222');
  await second.keyboard.type('5555');
  await second.keyboard.press('Enter');
  await expect(second.getByRole('alert')).toContainText('Both marks are kept');
  await expect(second.getByRole('region', { name: /^Levels of/ })).toContainText('Hannah Okafor');
  expect(await chosen(second)).toBe('5555');
  await markByKeys(second, '');
});

test('the queue, a concern, answer groups and the department’s pages', async ({ signIn }) => {
  const page = await signIn('head');
  await visit(page, '/classes');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Read it now' }).click();
  await page.getByRole('button', { name: 'I have read this' }).click();
  await expect(page.getByRole('status')).toContainText('Meera Raman acknowledged this');
  await expectAccessible(page);

  await visit(page, '/queue?assignment=5');
  await page.getByLabel('Reason').selectOption('Not in English');
  await expect(page.getByRole('rowheader')).toHaveCount(1);
  await page.getByLabel('Tick all on this page').check();
  await page.getByLabel('Hand 1 response to').selectOption('Tom Bell');
  await page.getByRole('button', { name: 'Hand over' }).click();
  await expect(page.getByText('Handed to Tom Bell.')).toBeVisible();
  await expectAccessible(page);

  await visit(page, '/assignments/7/groups?grouping=loose');
  await expectAccessible(page);
  await page.keyboard.press('1');
  await expect(page.getByRole('status')).toHaveText(/\d+ answers marked/);

  await visit(page, '/department');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'People and markers' }).click();
  await expect(page.getByRole('rowheader')).toContainText([
    'Hannah Okafor',
    'Tom Bell',
    'Additive 2'
  ]);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Audit trail' }).click();
  await page.getByRole('searchbox').fill('OKAFOR fired');
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(page.getByRole('row')).toHaveText([/When/, /Hannah Okafor fired Additive 1/]);
  await expectAccessible(page);
  const exported = await page.request.get('/department/audit/export?words=fired');
  expect(await exported.text()).toContain('Hannah Okafor,marker.fired');

  await visit(page, '/responses/1/story');
  await expect(page.getByText('Hannah Okafor marked it as a random pick, blind')).toBeVisible();
  await expectAccessible(page);
});

test('a short answer shows its key points beside a suggestion, and never on a blind pick', async ({
  signIn
}) => {
  const page = await signIn('teacher');
  const keyPoints = page.getByRole('heading', { name: 'Key points' });
  await visit(page, '/assignments/7/mark');
  await expect(keyPoints).toHaveCount(0);

  await visit(page, '/tasks/3/candidates');
  await page.getByRole('link', { name: /^Hire / }).click();
  await page.getByRole('button', { name: 'Hire as assistant' }).click();
  await expect(page.getByRole('region', { name: 'In post' })).toBeVisible();
  await expect(async () => {
    await visit(page, '/queue?assignment=7');
    await page.getByRole('rowheader').getByRole('link').last().click();
    await expect(keyPoints).toBeVisible({ timeout: 2000 });
  }).toPass();
  await expect(page.getByRole('heading', { name: /suggests/ })).toBeVisible();
  await expectAccessible(page);
});
