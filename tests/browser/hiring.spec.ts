import { expect, expectAccessible, test, visit } from './fixtures';

test('a teacher reads the evidence, compares two markers and opens a cell', async ({ signIn }) => {
  const page = await signIn('teacher');
  await visit(page, '/tasks/1/candidates');
  await expect(page.getByRole('row', { name: /Length alone Yardstick/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Compare two', exact: true }).click();
  await page.getByLabel('Second marker').selectOption({ label: 'Commonest mark' });
  await expect(page.getByText('agrees with you more closely')).toBeVisible();
  await expectAccessible(page);

  await visit(page, '/markers/2');
  await expectAccessible(page);
  const cell = page.getByRole('link', { name: /responses: you gave/ }).first();
  const count = (await cell.innerText()).trim();
  await cell.click();
  await expect(page.getByText(`${count} responses.`, { exact: true })).toBeVisible();
  await expectAccessible(page);
});

test('a teacher changes an automarker’s budget, fires it and hires it to assist', async ({
  signIn
}) => {
  const page = await signIn('teacher');
  await visit(page, '/markers/2/record');
  await page.getByRole('link', { name: 'Error budget' }).click();
  await page.getByLabel('Misses among the marks').fill('25');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save the budget' }).click();
  await expect(page.getByText('lets it miss on 25%')).toBeVisible();

  await page.getByRole('button', { name: 'Fire', exact: true }).click();
  await page.getByLabel('Reason').fill('It is too kind to long essays.');
  await page.getByRole('button', { name: /^Fire \w/ }).click();
  await expect(page.getByRole('link', { name: 'Review its released marks' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Hire', exact: true }).click();
  await page.getByRole('radio', { name: /^Automarker/ }).check();
  await expectAccessible(page);
  await page.getByRole('radio', { name: /^Assistant/ }).check();
  await page.getByRole('button', { name: 'Hire as assistant' }).click();
  await expect(page.getByRole('region', { name: 'In post' })).toContainText('is the assistant');
});

test('a teacher imports an outside marker’s scores', async ({ signIn }) => {
  const page = await signIn('teacher');
  await visit(page, '/tasks/1/candidates/outside');
  await expectAccessible(page);
  const sheet = await (await page.request.get('/tasks/1/candidates/outside/responses')).text();
  const rows = sheet.match(/^response-\w+/gm)!.map((id) => `${id},2`);
  const buffer = Buffer.from(['id,ideas', ...rows].join('\n'));
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'Vendor.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByText(`Vendor has scores for ${rows.length} responses.`)).toBeVisible();
  await page.getByRole('link', { name: 'Read its scorecard' }).click();
  await expect(page.getByRole('cell', { name: 'it gives no explanations' })).toBeVisible();
});
