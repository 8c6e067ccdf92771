import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { packagePath } from '../../src/lib/package-path';
import { scratchFolder, startServer } from '../../tests/server-process';
import { visitorTo } from '../../tests/visitor';
import { seconds, submit, succeed, type Finding } from './site';

/** What `npm run demo` does, bar opening a browser, and then a teacher's sign-in. */
export async function demo(): Promise<Finding[]> {
  const folder = scratchFolder();
  const started = performance.now();
  execSync('node scripts/ready.ts', { cwd: packagePath() });
  const server = await startServer(folder, ['--demo']);
  try {
    const visitor = visitorTo(server.url);
    await succeed(visitor.send('/sign-in'));
    await submit(visitor, '/sign-in?/demo', { username: 'teacher' });
    await succeed(visitor.send('/today'));
    const time = seconds(performance.now() - started);
    return [['The demo, from an empty folder to a teacher’s first page', '10 s', time]];
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
