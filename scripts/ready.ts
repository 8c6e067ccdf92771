// Installs and builds whatever is missing or stale. It runs before anything is installed.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function lastChangeIn(folder: string): number {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Math.max(...files.map((file) => changedAt(join(folder, file))));
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts=false', { stdio: 'inherit' });
}
const builtAt = Math.min(changedAt('build/web/handler.js'), changedAt('build/node/cli.js'));
if (builtAt < Math.max(...['src', 'static', 'scripts/lexicon'].map(lastChangeIn))) {
  execSync('npm run build', { stdio: 'inherit' });
}
