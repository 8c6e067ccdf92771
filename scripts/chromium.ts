import { chromium } from '@playwright/test';
import { execSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser named by MARKROOM_CHROMIUM, or else one on PATH, or else Playwright's own. */
export function findChromium(): string | undefined {
  const named = process.env.MARKROOM_CHROMIUM;
  if (named && !existsSync(named)) throw new Error(`MARKROOM_CHROMIUM names no file: ${named}`);
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))
  );
  return named || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function installChromium(): void {
  if (findChromium()) return;
  spawnSync('npx playwright install chromium', { stdio: 'inherit', shell: true, timeout: 180_000 });
  if (!findChromium() && process.getuid?.() === 0) {
    execSync('apt-get update && apt-get install -y chromium', { stdio: 'inherit' });
  }
  if (!findChromium()) {
    throw new Error(
      'The browser tests need Chromium. Install it, or set MARKROOM_CHROMIUM to its path.'
    );
  }
}
