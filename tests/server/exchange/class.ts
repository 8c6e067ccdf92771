import { count } from 'drizzle-orm';
import { db } from '#lib/server/db/index.ts';
import { users } from '#lib/server/db/schema/accounts.ts';
import { marks } from '#lib/server/db/schema/marking.ts';
import { responses } from '#lib/server/db/schema/responses.ts';
import { makeClass } from '#lib/server/demo/people.ts';
import {
  importResponses,
  previewResponses,
  receiveResponses,
  importRoster,
  previewRoster,
  receiveRoster
} from '#lib/server/exchange/importing/receiving.ts';
import { releaseMarks } from '#lib/server/marking/release.ts';
import { setTask } from '#lib/server/tasks/task.ts';
import { openSchool } from '../school';

type Files = Record<string, string | Buffer>;
const upload = (files: Files) =>
  Object.entries(files).map(([name, content]) => new File([content], name));
export const address = (ticket: string, choices: string) =>
  new URL(`http://localhost/?upload=${ticket}&${choices}`);
export const stored = () => db.select().from(responses).orderBy(responses.id).all();
export const totals = () =>
  [users, responses, marks].map((table) => db.select({ n: count() }).from(table).get()!.n);

export function openClass(names = ['Ada Okoro', 'José Núñez']) {
  const school = openSchool();
  const { teacher } = school;
  const group = makeClass('8X', [teacher], names);
  const assignment = setTask(school.task, group, teacher);
  async function offer(files: Files, choices = '') {
    const url = address(await receiveResponses(assignment, teacher, upload(files)), choices);
    const confirm = () => importResponses(assignment, teacher, url.searchParams);
    return { ...(await previewResponses(assignment, teacher, url))!, confirm, url };
  }
  async function offerRoster(files: Files, choices = '', into = group) {
    const url = address(await receiveRoster(into, teacher, upload(files)), choices);
    return {
      ...(await previewRoster(into, teacher, url))!,
      confirm: () => importRoster(into, teacher, url.searchParams)
    };
  }
  const bring = async (files: Files, choices = '') => (await offer(files, choices)).confirm();
  function release() {
    // Screening would refer texts as short as these.
    db.update(responses).set({ isScreened: true }).run();
    releaseMarks(assignment, teacher);
  }
  return {
    ...school,
    release,
    group,
    assignment,
    offer,
    offerRoster,
    bring,
    ids: [...group.students.values()]
  };
}

export const marked = {
  'marked.csv':
    'Name;Essay;Ideas;Organization;Style;Conventions;ideas_r2\n"Okoro, Ada";First essay.;4;4;4;4;5\nSam Lee;Second essay.;2;2;2;2;'
};
