import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { cpSync, rmSync } from 'node:fs';
import { scratchFolder, startServer } from '../server-process';

type Server = Awaited<ReturnType<typeof startServer>>;
type Role = 'teacher' | 'head' | 'student' | 'second teacher';

export { expect };

export const test = base.extend<{
  /** Which school the server holds: a copy of the sample school, or an empty real one. */
  school: 'sample' | 'empty';
  server: Server;
  /** A page in a browser of its own, not signed in. */
  newVisitor: () => Promise<Page>;
  /** A page in a browser of its own, signed in to the sample school. */
  signIn: (role: Role) => Promise<Page>;
}>({
  school: ['sample', { option: true }],
  server: async ({ school }, use) => {
    const folder = scratchFolder();
    if (school === 'sample') cpSync(process.env.MARKROOM_TEST_DEMO!, folder, { recursive: true });
    const server = await startServer(folder, school === 'sample' ? ['--demo'] : []);
    await use(server);
    await server.stop('SIGKILL');
    rmSync(folder, { recursive: true });
    expect(server.output()).not.toContain('"level":50');
  },
  newVisitor: async ({ browser, server }, use) => {
    const pages: Page[] = [];
    const errors: string[] = [];
    await use(async () => {
      const page = await (await browser.newContext({ baseURL: server.url })).newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
    expect(errors).toEqual([]);
  },
  signIn: async ({ newVisitor }, use) => {
    await use(async (role) => {
      const page = await newVisitor();
      await visit(page, '/sign-in');
      await page.getByRole('button', { name: `Sign in as the ${role}` }).click();
      await page.getByRole('button', { name: 'Sign out' }).waitFor();
      return page;
    });
  }
});

/** Opens an address and waits until its scripts are running. */
export async function visit(page: Page, path: string) {
  await page.goto(path);
  await page.locator('body[data-ready]').waitFor();
}

/** Checks the page as it stands against WCAG 2.2 AA, in light and in dark. */
export async function expectAccessible(page: Page) {
  const audit = () => new AxeBuilder({ page }).setLegacyMode();
  const light = await audit()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await audit().withRules(['color-contrast', 'link-in-text-block']).analyze();
  await page.emulateMedia({ colorScheme: 'light' });
  const faults = [...light.violations, ...dark.violations].map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`
  );
  expect(faults, page.url()).toEqual([]);
}
