import { packagePath } from '#lib/package-path.ts';
import { databaseFile } from '#lib/server/db/files.ts';
import { closeDatabase, db, openDatabase } from '#lib/server/db/index.ts';
import { cancelJobs, latestJob } from '#lib/server/jobs/queue.ts';
import { seal, unseal } from '#lib/server/jobs/remote/seal.ts';
import { jobsFinished, startJobs, stopJobs } from '#lib/server/jobs/runner.ts';
import { runOnThread } from '#lib/server/jobs/threads.ts';
import { connectWorkers, disconnectWorkers, workersStatus } from '#lib/server/jobs/workers.ts';
import { hireMarker } from '#lib/server/markers/appointments.ts';
import { markersOf } from '#lib/server/markers/markers.ts';
import { startTraining } from '#lib/server/markers/training.ts';
import { scoringTask } from '#lib/server/tasks/task.ts';
import * as fc from 'fast-check';
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder, startServer } from '../../server-process';
import { visitorTo } from '../../visitor';
import { essays, openSchool, openTrainedSchool } from '../school';
import { password, secret, startRedis, startWorker, until } from './redis';

const ask = (query) => db.$client.prepare(query).all();
const told = () => ask("select text from notifications where link = '/school/settings'");
const everything = () => ({
  marks: ask('select id, response_id, scores, pick from marks'),
  predictions: ask('select * from predictions order by marker_id, response_id'),
  referrals: ask('select response_id, code, criteria from referrals'),
  standings: ask('select * from standings'),
  files: ask('select hex(bytes) from marker_files')
});

async function connect({ address }) {
  await connectWorkers({ address, secret });
  onTestFinished(async () => {
    await stopJobs();
    await disconnectWorkers();
  });
}

let alone;

/** A school with 80 essays queued for an automarker, and what the server makes of them by itself. */
async function schoolWithWork() {
  if (alone) return { ...openSchool(alone.saved), expected: alone.expected };
  const { marker, teacher, colleague, head, task, handIn, folder } = await openTrainedSchool();
  const criteria = task.criteria.map(({ key }) => key);
  hireMarker(marker, head, { post: 'automarker', criteria, reason: 'Exam week.' });
  cancelJobs(task.id, 'study');
  handIn(essays.responses.slice(40, 120));
  startTraining(task, teacher, [['length']]);
  const saved = { staff: { teacher, colleague, head }, task, bytes: db.$client.serialize() };
  await finishJobs();
  await stopJobs();
  alone = { saved, expected: everything() };
  expect(alone.expected.marks.some(({ pick }) => pick === 'automark')).toBe(true);
  closeDatabase();
  writeFileSync(databaseFile(folder), saved.bytes);
  openDatabase(folder);
  return { task, teacher, expected: alone.expected };
}

function finishJobs() {
  startJobs();
  return jobsFinished(['screen', 'mark', 'train']);
}

test('two workers give the same markers and marks as local threads, and Redis never holds a text', async () => {
  const { expected } = await schoolWithWork();
  const redis = await startRedis({ appendonly: 'yes' });
  const cwd = scratchFolder();
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const workers = await Promise.all([0, 1].map(() => startWorker(redis.address, { cwd })));
  await connect(redis);
  await finishJobs();
  expect(everything()).toEqual(expected);

  await stopJobs();
  await until(async () => (await redis.keysOfWork()).length === 0);
  const [one, other] = workers.map((worker) => worker.count('Work done'));
  // Four batches each to screen and to mark, copying, and training.
  expect(one + other).toBeGreaterThanOrEqual(10);
  expect(Math.min(one, other)).toBeGreaterThan(0);
  expect(told()).toEqual([]);
  expect(readdirSync(cwd)).toEqual([]);

  await redis.stop('SIGTERM');
  const written = readdirSync(redis.dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
    .join('')
    // V8 writes a text with curly quotes as two bytes a letter.
    .replaceAll('\0', '');
  expect(written).toContain(':outcome:');
  const phrases = essays.responses
    .slice(0, 120)
    .flatMap(({ text }) => text.match(/[a-z ]{16}/) ?? []);
  expect(phrases.filter((phrase) => written.includes(phrase))).toEqual([]);
});

test('the work of a worker that is killed goes to another, and nothing is marked twice', async () => {
  const { expected } = await schoolWithWork();
  const redis = await startRedis();
  const [doomed, survivor] = await Promise.all([0, 1].map(() => startWorker(redis.address)));
  await connect(redis);
  const finished = finishJobs();
  const isAtWork = () => doomed.count('Work begun') > doomed.count('Work done');
  // It is frozen for a second look, so that it cannot finish between the look and the kill.
  do {
    doomed.signal('SIGCONT');
    await until(isAtWork);
    doomed.signal('SIGSTOP');
    await wait(100);
  } while (!isAtWork());
  await doomed.stop();
  const orders = doomed.output().match(/(?<="order":")[^"]+/g);
  const cutOff = orders.filter((order) => doomed.count(order) === 1);
  await finished;
  expect(cutOff.some((order) => survivor.count(order) > 0)).toBe(true);
  expect(everything()).toEqual(expected);
});

test('when Redis is killed the server finishes alone and says so, and uses it again once it is back, empty', async () => {
  const { expected, task, teacher } = await schoolWithWork();
  const redis = await startRedis();
  const worker = await startWorker(redis.address);
  await connect(redis);
  const finished = finishJobs();
  await until(() => worker.count('Work begun') > 0);
  await redis.stop();
  await finished;
  expect(everything()).toEqual(expected);
  await until(() => told().length > 0);
  expect(told()).toEqual([{ text: expect.stringContaining('Redis cannot be used') }]);

  await startRedis({ port: redis.port });
  await until(() => workersStatus().state === 'ok');
  const before = worker.count('"work":"train"');
  startTraining(task, teacher, [['commonest']]);
  await finishJobs();
  await until(() => worker.count('"work":"train"') >= before + 2);
  expect(markersOf(task.id)[0].kind).toBe('commonest');
});

test('progress comes back from a worker, advice does not wait for it, and cancelling stops it', async () => {
  const { task, teacher } = await openTrainedSchool();
  const redis = await startRedis();
  const worker = await startWorker(redis.address);
  await connect(redis);
  startTraining(task, teacher, [['trees', 'network', 'blend']]);
  startJobs();
  await until(() => latestJob(task.id, 'train').step !== '' && worker.count('"train"') > 0);
  worker.signal('SIGSTOP');
  // Were the server to crash now, its order would go by itself.
  const order = `*:order:${/"work":"train","order":"(.+?)"/.exec(worker.output())[1]}`;
  expect(await redis.client.pttl((await redis.client.keys(order))[0])).toBeGreaterThan(0);
  const draft = { task: scoringTask(task), text: 'I recieve it.', advisers: [], forecasts: false };
  expect((await runOnThread('advise', draft)).changes).not.toEqual([]);

  cancelJobs(task.id, 'train');
  await until(async () => (await redis.client.keys(order)).length === 0);
  worker.signal('SIGCONT');
  await until(() => worker.count('Work dropped') > 0);
  await stopJobs();
  await until(async () => (await redis.keysOfWork()).length === 0);
  expect(markersOf(task.id)).toHaveLength(1);
  expect(await worker.stop('SIGTERM')).toBe(0);
  await until(() => workersStatus().state === 'none');
});

test('workers of another version or another school are given nothing, and the administrator is told', async () => {
  const { task, teacher, handIn } = openSchool();
  const root = scratchFolder();
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const path of ['package.json', 'build/node'])
    cpSync(packagePath(path), join(root, path), { recursive: true });
  for (const path of ['node_modules', 'build/lexicon'])
    symlinkSync(packagePath(path), join(root, path));
  appendFileSync(join(root, 'build/node/worker.js'), '// Another release.');

  const redis = await startRedis();
  const strangers = await Promise.all([
    startWorker(redis.address, { root }),
    startWorker(redis.address, { MARKROOM_WORKER_SECRET: `not ${secret}` })
  ]);
  await connect(redis);
  handIn().markAll();
  startTraining(task, teacher, [['length']]);
  await finishJobs();
  expect(markersOf(task.id)).toHaveLength(1);
  expect(workersStatus().workers).toHaveLength(1);
  expect(told()).toEqual([{ text: expect.stringContaining('another version') }]);
  expect(strangers.map((worker) => worker.count('Work begun'))).toEqual([0, 0]);
});

test('a wrong password is reported without being quoted, and the school still opens and stops', async () => {
  const redis = await startRedis();
  const address = redis.address.replace('word', 'wrong');
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const env = { MARKROOM_REDIS: address, MARKROOM_WORKER_SECRET: secret, MARKROOM_LOG: 'debug' };
  const [server, worker] = await Promise.all([
    startServer(folder, [], env),
    startWorker(address, { words: 'Trying again', MARKROOM_LOG: 'debug' })
  ]);
  const health = await visitorTo(server.url).send('/health').finally(server.stop);
  expect(JSON.parse(health.text)).toEqual({ status: 'ok', workers: 'redis-down' });
  for (const output of [server.output(), worker.output()]) {
    expect(output).toContain('it refused the password');
    expect(output).not.toContain('of-redis');
  }
});

test.each([
  [{ MARKROOM_REDIS: '' }, 'Set MARKROOM_REDIS'],
  [{ MARKROOM_REDIS: `redis://:${password}@127.0.0.1:1` }, 'percent-encoded'],
  [{ MARKROOM_WORKER_SECRET: 'short' }, '32 characters']
])('a worker refuses %j, and says what to do', async (env, words) => {
  const worker = await startWorker('redis://127.0.0.1:1', { ...env, words });
  expect(worker.output()).not.toContain('of-redis');
});

test('what is sealed opens only whole, in its own place and with its own secret', () => {
  const values = fc.anything({ withTypedArray: true, withMap: true });
  fc.assert(
    fc.property(values, fc.nat(), (value, at) => {
      const sealed = seal(secret, 'here', value);
      expect(unseal(secret, 'here', sealed)).toEqual(structuredClone(value));
      expect(() => unseal(secret, 'there', sealed)).toThrow();
      expect(() => unseal('another', 'here', sealed)).toThrow();
      sealed[at % sealed.length] ^= 1;
      expect(() => unseal(secret, 'here', sealed)).toThrow();
    }),
    { seed: 1 }
  );
});
