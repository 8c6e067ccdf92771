import { expect, expectAccessible, test, visit } from './fixtures';

test('a teacher sees how a marker thinks, opens a dot and tries a change', async ({ signIn }) => {
  const page = await signIn('teacher');
  await visit(page, '/markers/2/thinking');
  await page.getByRole('button', { name: /^Study (this marker|it again)$/ }).click();
  await expect(page.getByRole('heading', { name: 'Its strongest measures' })).toBeVisible({
    timeout: 60_000
  });
  await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 60_000 });
  const measure = page.getByRole('main').getByRole('listitem').getByRole('button').nth(1);
  const label = (await measure.innerText()).trim();
  await measure.click();
  await expect(page.getByRole('heading', { name: label, exact: true })).toBeVisible();
  await expectAccessible(page);

  const plot = page.getByRole('img', { name: 'Dependence plot' });
  const dots = (await plot.locator('path').nth(2).getAttribute('d'))!;
  const places = [...dots.matchAll(/M([\d.]+) ([\d.]+)/g)].map(([, x, y]) => ({
    x: Number(x),
    y: Number(y)
  }));
  // Some dots are from a colleague's class, and open nothing.
  for (const position of places) {
    await plot.hover({ position });
    if (await plot.locator('a[href]').count()) break;
  }
  await page.mouse.down();
  await page.mouse.up();

  await expect(page.getByRole('heading', { name: 'How it came to its mark' })).toBeVisible();
  const response = page.locator('#response');
  await response.getByRole('button').first().click();
  await expect(response.getByRole('button', { pressed: true })).toBeVisible();
  const forecast = page.getByRole('status').filter({ hasText: 'it would give' });
  await expect(forecast).toContainText('a change of 0.00');
  const slider = page.getByRole('slider');
  await slider.press(Number(await slider.inputValue()) < 10 ? 'End' : 'Home');
  await expect(forecast).not.toContainText('a change of 0.00');
  await page.getByRole('link', { name: 'Compare with the other candidates' }).click();
  await page.getByRole('group', { name: 'The line to follow' }).getByRole('button').nth(1).click();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Technical details' }).click();
  await page.getByRole('button', { name: 'Work out the details' }).click();
  await expect(page.getByRole('heading', { name: 'How it was built' })).toBeVisible({
    timeout: 60_000
  });
  await expectAccessible(page);
});

test('a teacher guides the markers and is offered new candidates', async ({ signIn }) => {
  const page = await signIn('teacher');
  await visit(page, '/tasks/1/guidance');
  await page.getByRole('searchbox').fill('comma');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByLabel('Guidance for every match').selectOption('Must be ignored');
  await page.getByRole('button', { name: /^Apply to all/ }).click();
  await expect(page.getByRole('list', { name: 'Guidance given' })).toContainText('Must be ignored');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Train new candidates' }).click();
  await expect(page).toHaveURL('/tasks/1/candidates');
});

test('a plot shows the whole of each key point on a phone', async ({ signIn }) => {
  const page = await signIn('teacher');
  await page.setViewportSize({ width: 375, height: 720 });
  await visit(page, '/tasks/3/candidates');
  await page
    .getByRole('link', { name: /^Additive/ })
    .first()
    .click();
  await page.getByRole('link', { name: 'How it thinks' }).click();
  await page.getByRole('button', { name: 'Study this marker' }).click();
  const rows = page.getByRole('listitem').filter({ hasText: 'Key point:' });
  await expect(rows.first()).toBeVisible({ timeout: 60_000 });
  for (const row of await rows.all()) {
    expect(await row.evaluate((item) => item.scrollHeight - item.clientHeight)).toBe(0);
  }
});
