import { expect, test } from 'vitest';
import { visitorTo } from '../../visitor';
import { firstAccount, markroom, serve, serveNewSchool, temporaryFolder } from './real-school';

const { email, password } = firstAccount;

test('an empty school is set up once, and only through the printed link', async () => {
  const server = await serve(temporaryFolder());
  const visitor = visitorTo(server.url);
  const link = /http\S+\/setup\S+/.exec(server.output())![0];
  for (const path of ['/setup', '/setup?token=guess']) {
    expect((await visitor.post(path, firstAccount)).status).toBe(400);
  }
  expect((await visitor.post('/sign-in?/demo', { username: 'head' })).status).toBe(400);
  expect((await visitor.post(link, firstAccount)).status).toBe(303);
  expect((await visitor.send('/school')).text).toContain('Ruth Adler');
  const second = { ...firstAccount, email: 'other@hill.example' };
  expect((await visitorTo(server.url).post(link, second)).status).toBe(400);
});

test('on a plain network it takes its own forms, small ones from strangers, and no others', async () => {
  const { newVisitor, head, setUp } = await serveNewSchool();
  expect(setUp.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
  expect(setUp.headers.get('set-cookie')).not.toContain('Secure');
  expect(
    (await newVisitor({ origin: 'http://other.example' }).signIn(email, password)).status
  ).toBe(403);
  expect((await newVisitor().signIn(email, 'x'.repeat(20_000))).status).toBe(413);
  const padded = { name: '8B', padding: 'x'.repeat(1_000_000) };
  expect((await head.post('/classes?/create', padded)).status).toBe(303);
  expect((await newVisitor().send('/health')).text).toBe('{"status":"ok"}');

  const claiming = (at: number) => newVisitor({ 'x-forwarded-for': `192.0.2.${at}` });
  for (let at = 0; at < 10; at++) await claiming(at).signIn(email, 'wrong');
  expect((await claiming(99).signIn(email, password)).text).toContain('too many wrong tries');
});

test('behind an HTTPS proxy, cookies are secure and each visitor is limited by their own address', async () => {
  const proxy = 'https://marks.hill.example';
  const { newVisitor, setUp, output, url } = await serveNewSchool({ proxy });
  expect(output()).toContain(`${proxy}/setup?token=`);
  expect(setUp.headers.get('set-cookie')).toContain('Secure');
  expect((await newVisitor({ origin: url }).signIn(email, password)).status).toBe(403);

  const from = (addresses: string) => newVisitor({ 'x-forwarded-for': addresses });
  for (let at = 0; at < 10; at++) await from(`192.0.2.${at}, 198.51.100.1`).signIn(email, 'wrong');
  expect((await from('198.51.100.1').signIn(email, password)).status).toBe(400);
  expect((await from('198.51.100.2').signIn(email, password)).status).toBe(303);
});

test('changing a password ends every other session', async () => {
  const { newVisitor, head } = await serveNewSchool();
  const [atHome, inLibrary] = [newVisitor(), newVisitor()];
  await atHome.signIn(email, password);
  await head.post('/account?/endOtherSessions');
  expect((await atHome.send('/account')).status).toBe(303);

  await inLibrary.signIn(email, password);
  const change = (current: string) =>
    head.post('/account?/changePassword', { current, password: 'violet anchor tuba' });
  expect((await change('wrong')).status).toBe(400);
  expect((await inLibrary.send('/account')).status).toBe(200);
  expect((await change(password)).status).toBe(200);
  expect((await inLibrary.send('/account')).status).toBe(303);
  expect((await head.send('/account')).status).toBe(200);
  expect((await inLibrary.signIn(email, password)).status).toBe(400);
});

test('a locked-out administrator gets back in from the command line while the server runs', async () => {
  const { newVisitor, folder } = await serveNewSchool();
  const visitor = newVisitor();
  for (let at = 0; at < 10; at++) await visitor.signIn(email, 'wrong');
  expect(markroom('recover', 'nobody', '--data', folder).stderr).toContain(email);

  const [link] = /\/welcome\S+/.exec(markroom('recover', email, '--data', folder).stdout)!;
  expect((await visitor.post(link, { password: 'violet anchor tuba' })).status).toBe(303);
  expect((await newVisitor().signIn(email, 'violet anchor tuba')).status).toBe(303);
});

test('the log names routes and ids, and the server stops cleanly', async () => {
  const server = await serveNewSchool({ env: { MARKROOM_LOG: 'debug' } });
  await server.head.send('/school/students?search=Wilhelmina');
  await server.stop();
  const lines = server.output().match(/^\{.*$/gm)!;
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { route: '/(public)/setup', status: 303 },
    { route: '/(administrator)/school/students', user: 1 },
    { msg: 'Markroom stopped' }
  ]);
  expect(lines.join()).not.toMatch(/Wilhelmina|token/);
});

test('a warning from Node is logged as JSON, without its words', async () => {
  const warn = "process.once('SIGUSR2',()=>process.emitWarning('Wilhelmina'))";
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${warn}` };
  const server = await serveNewSchool({ env });
  process.kill(server.pid, 'SIGUSR2');
  await expect.poll(server.output).toContain('"msg":"Node gave a warning"');
  expect(server.output()).not.toMatch(/Warning: Wilhelmina|"Wilhelmina/);
});
