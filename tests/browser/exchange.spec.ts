import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, expectAccessible, test, visit } from './fixtures';

function drop(page: Page, name: string, content: string | Buffer) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  return page.getByLabel(/^Choose (files|a file)$/).setInputFiles(file);
}

async function downloadRows(page: Page, name: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name }).click()
  ]);
  return Papa.parse<string[]>(readFileSync(await download.path(), 'utf8').trim()).data;
}

test('a teacher imports marked work, correcting a column and a student', async ({ signIn }) => {
  const page = await signIn('teacher');
  await visit(page, '/assignments/6/import');
  await drop(page, 'broken.csv', 'id,text\n1,Fine\n2,"Never closed');
  await expect(page.getByRole('alert')).toContainText('broken.csv, row 3');
  await expectAccessible(page);

  const csv =
    'Name;Essay;Ideas;Style\nZoë Quill;It’s my first essay.;4;ok\nRay Nobody;Another essay.;2;good';
  const file = Buffer.from(csv.replace('’', '\x92'), 'latin1');
  await drop(page, 'marked.csv', file);
  await expect(page.getByRole('alert')).toContainText('row 2: the score “ok”');
  await expect(page.getByRole('button', { name: 'Import', exact: true })).toBeDisabled();

  await page.getByLabel('The column Style holds').selectOption('Not imported');
  await page.getByLabel('Student for Ray Nobody').selectOption('Leave out');
  await page.getByRole('radio', { name: 'Add them as students' }).check();
  await page.getByRole('radio', { name: /^Yes/ }).check();
  await expect(page.getByText('No marks were found for Organisation')).toBeVisible();
  await expect(page.getByText('Add 1 response.')).toBeVisible();
  await expect(page.getByText(/Add 1 student to/)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.waitForURL('/assignments/6');

  await visit(page, '/assignments/6/import');
  await drop(page, 'again.csv', 'Name,Essay\nZoë Quill,It’s my first essay.');
  await expect(page.getByText('Nothing will change.')).toBeVisible();
});

test('released marks go into a Canvas gradebook, whose new student joins the class', async ({
  signIn
}) => {
  const page = await signIn('teacher');
  await visit(page, '/assignments/1/export');
  const [headings, first] = await downloadRows(page, 'Download as CSV');
  const total = Number(first[headings.indexOf('Total')]);
  expect(total).toBeGreaterThan(0);

  const gradebook = `Student,ID,Section,Essay (7)\n    Points Possible,,,48.00\n${first[0]},1,8A,\n"Quill, Zoë",2,8A,5.00\n`;
  await drop(page, 'grades.csv', gradebook);
  await page.getByLabel('Column to fill').selectOption('Essay (7)');
  await expect(page.getByText('scaled to be out of 48')).toBeVisible();
  await expectAccessible(page);
  const filled = await downloadRows(page, 'Download the filled file');
  expect(filled.map((cells) => cells[3])).toEqual([
    'Essay (7)',
    '48.00',
    (2 * total).toFixed(2),
    '5.00'
  ]);

  await visit(page, '/classes/1/import');
  await drop(page, 'grades.csv', gradebook);
  await expect(page.getByText(/Add 1 new student to 8A/)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.waitForURL('/classes/1');
});
