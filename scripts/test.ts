import { spawnSync } from 'node:child_process';
import { installChromium } from './chromium.ts';
import { installRedis } from './redis.ts';

installChromium();
installRedis();
const statuses = ['npx vitest run', 'npx playwright test --config tests/browser'].map(
  (command) => spawnSync(command, { stdio: 'inherit', shell: true }).status
);
process.exitCode = statuses.every((status) => status === 0) ? 0 : 1;
