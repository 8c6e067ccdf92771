import { spawnSync } from 'node:child_process';

/** Without Redis the tests of workers fail, saying why, and the others still run. */
export function installRedis(): void {
  const isMissing = spawnSync('redis-server', ['--version']).error;
  if (!isMissing || process.getuid?.() !== 0) return;
  spawnSync('apt-get update && apt-get install -y redis-server', { stdio: 'inherit', shell: true });
}
