import { createClass } from '#lib/server/accounts/classes.ts';
import { admit } from '#lib/server/accounts/register.ts';
import { startSession } from '#lib/server/accounts/sessions.ts';
import { eraseStudent } from '#lib/server/data/erasure.ts';
import { holdingsOn } from '#lib/server/data/holdings.ts';
import { db } from '#lib/server/db/index.ts';
import { users, type User } from '#lib/server/db/schema/accounts.ts';
import { stopJobs } from '#lib/server/jobs/runner.ts';
import { setTask } from '#lib/server/tasks/task.ts';
import { expect, test } from 'vitest';
import { visitorTo } from '../../visitor';
import { serve } from '../accounts/real-school';
import { openBusySchool, trace } from '../data/busy-school';
import { headOfAnotherDepartment } from '../school';
import { outsiders, rules } from './rules';

const modules = import.meta.glob('/src/routes/**/+{page.server,server}.ts', { eager: true });
const pages = import.meta.glob('/src/routes/**/+page.svelte');

const routeOf = (file: string) => file.replace(/^\/src\/routes|\/\(.+?\)|\/\+[^/]+$/g, '') || '/';
const routes = [...new Set(Object.keys({ ...modules, ...pages }).map(routeOf))].sort();

/** Every way to call a route: its page, the page's data, each action, and each endpoint method. */
function callsTo(route: string) {
  const file = Object.keys(modules).find((file) => routeOf(file) === route) ?? '';
  const exported = (modules[file] ?? {}) as { actions?: object };
  if (file.endsWith('/+server.ts')) {
    const methods = Object.keys(exported).filter((name) => /^[A-Z]+$/.test(name));
    return methods.map((method) => ({ name: method, method, suffix: '?' }));
  }
  const data = { name: 'data', method: 'GET', suffix: '/__data.json?' };
  const actions = Object.keys(exported.actions ?? {}).map((name) => ({
    name,
    method: 'POST',
    suffix: name === 'default' ? '?' : `?/${name}`
  }));
  return [{ name: 'page', method: 'GET', suffix: '?' }, data, ...actions];
}

test('every route has a rule, and every rule a route and its actions', () => {
  expect(Object.keys(rules).sort()).toEqual(routes);
  for (const route of routes) {
    const names = callsTo(route).map(({ name }) => name);
    expect(names, route).toEqual(expect.arrayContaining(Object.keys(rules[route].act)));
  }
});

test('no route or action shows or changes a student’s work for anyone outside it', async () => {
  const school = await openBusySchool();
  await stopJobs();
  const { teacher, student, assignment, response, marker, task } = school;
  const [otherTeacher, sharer] = db
    .insert(users)
    .values(
      ['One', 'Two'].map((name) => ({
        name,
        role: teacher.role,
        departmentId: teacher.departmentId
      }))
    )
    .returning()
    .all();
  setTask(task, createClass(sharer, '9B'), sharer);
  const people: Record<string, User | undefined> = {
    student,
    teacher,
    administrator: school.head,
    classmate: school.classmate,
    'other student': admit(createClass(otherTeacher, '9A'), { name: 'Other Student' }),
    'other teacher': otherTeacher,
    'teacher of the same task': sharer,
    'other head': headOfAnotherDepartment()
  };
  const ids: Record<string, number> = {
    appeals: school.appeal.id,
    assignments: assignment.id,
    classes: assignment.classId,
    concerns: school.concern.id,
    markers: marker.id,
    people: student.id,
    preview: response.id,
    responses: response.id,
    students: student.id,
    tasks: task.id,
    work: assignment.id
  };
  // Ids also travel in queries and forms, so each call carries the student's under the usual names.
  const query = `&assignment=${assignment.id}&class=${assignment.classId}&task=${task.id}&response=${response.id}&marker=${marker.id}&criterion=ideas&show=all`;
  const form = {
    id: '1',
    'ids[]': String(response.id),
    'classIds[]': String(assignment.classId),
    studentId: String(student.id),
    userId: String(student.id),
    to: String(otherTeacher.id),
    tab: 'one',
    revision: '1',
    answer: 'An answer'
  };
  const server = await serve(school.folder);
  const visitors: Record<string, ReturnType<typeof visitorTo>> = {};

  async function call(who: string, route: string, { method, suffix }, isMissing = false) {
    const visitor = (visitors[who] ??= visitorTo(server.url));
    const visit = { cookies: visitor.cookies, url: new URL(server.url) };
    if (people[who] && !visitor.cookies.get('markroom_session'))
      await startSession(visit as never, people[who].id);
    const path = route.replace(
      /(\w+)\/\[\w+\]/g,
      (_, kind) => `${kind}/${isMissing ? 9999 : ids[kind]}`
    );
    const body = method === 'GET' ? undefined : new URLSearchParams(form);
    const { status, location, text } = await visitor.send(
      (path + suffix).replace('//', '/') + query,
      { method, body }
    );
    // The last load must refuse for itself, as a browser can ask for its data without the layouts'.
    const data = text.startsWith('{"type":') ? JSON.parse(text) : {};
    const isNotFound = status === 404 || data.nodes?.findLast(Boolean).error?.status === 404;
    const isTurnedAway = who === 'stranger' && (location ?? data.location)?.startsWith('/sign-in');
    // The page repeats its own address, and has a new nonce each time.
    const look = `${status} ${text.replaceAll(/\d+|nonce="[^"]+"/g, '')}`;
    return { status, text, look, isRefused: isTurnedAway || isNotFound };
  }

  const held = () =>
    JSON.stringify([
      holdingsOn(student.id).map(({ table, where }) => db.select().from(table).where(where).all()),
      ['tasks', 'assignments', 'appointments', 'classes', 'departments'].map((table) =>
        db.$client.prepare(`select * from ${table} where id = 1`).get()
      )
    ]);

  const faults: string[] = [];
  let shown = '';
  for (const route of routes.filter((route) => route in rules)) {
    const { insider, read, act, isForManagers } = rules[route];
    const calls = callsTo(route);
    const own = await call(insider, route, calls[0]);
    if (own.isRefused) faults.push(`${route} refuses the ${insider}`);
    shown += own.text;

    const before = held();
    for (const who of outsiders) {
      for (const one of calls) {
        if (isForManagers && who === 'teacher of the same task' && one.method !== 'GET') continue;
        const fault = (what: string) => faults.push(`${route} (${one.name}) ${what} the ${who}`);
        const isAllowed = (one.method === 'GET' ? read : (act[one.name] ?? [])).includes(who);
        const { status, text, look, isRefused } = await call(who, route, one);
        if (text.match(trace)) fault(`shows ${text.match(trace)![0]} to`);
        if (status >= 500) fault('fails for');
        if (!isAllowed && !isRefused) fault('admits');
        if (isAllowed && isRefused && one.method === 'GET') fault('refuses');
        if (who === 'other head' && text.includes(task.title)) fault('shows the task to');
        if (!isAllowed && who === 'other head' && route.includes('[')) {
          const missing = await call(who, route, one, true);
          if (missing.look !== look) fault('tells missing from forbidden for');
        }
      }
    }
    if (held() !== before) faults.push(`${route} lets an outsider change the student’s work`);
  }

  eraseStudent(school.head, student);
  for (const route of routes.filter((route) => rules[route]?.insider !== 'student')) {
    const { status, text } = await call('administrator', route, callsTo(route)[0]);
    if (status >= 500 || text.match(trace)) faults.push(`${route} is wrong after an erasure`);
  }
  expect(faults).toEqual([]);
  // The search for traces can succeed.
  expect(shown).toMatch(/Quorvessay/);
  expect(server.output()).not.toContain('"level":50');
}, 300_000);
