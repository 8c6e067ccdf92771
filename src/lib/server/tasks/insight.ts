/** What a class most often lacks, with or without a marker. */
import type { KeyPointStatus } from '#lib/scoring/indices/answers/key-point-types.ts';
import { decodeFindings } from '#lib/scoring/indices/codec.ts';
import { capitalise } from '#lib/scoring/text/capitalise.ts';
import { findingKinds } from '#lib/scoring/text/findings/kinds.ts';
import type { Finding } from '#lib/scoring/text/types.ts';
import { listed } from '#lib/wording.ts';
import { and, eq, gt, isNotNull, isNull } from 'drizzle-orm';
import type { TextInsight } from '../../../worker/insight';
import { blindTo } from '../appeals/blindness';
import { db } from '../db';
import { isAmong, lookUpBy } from '../db/bulk';
import type { User } from '../db/schema/accounts';
import { predictions } from '../db/schema/markers';
import { standings } from '../db/schema/marking';
import { responses } from '../db/schema/responses';
import { loadTexts } from '../jobs/texts';
import { runOnThread } from '../jobs/threads';
import { inPost } from '../markers/in-post';
import { isOnOldScale, scoringTask, type StoredAssignment, type StoredTask } from './task';

/** A random sample of this size stands for a larger class, so that the page stays quick. */
const mostRead = 200;
const mostListed = 6;
/** A skill holds a response back when it costs this share of a criterion's step. */
const noticeable = 0.1;

export interface Lack {
  label: string;
  detail: string;
  /** The responses that have it. */
  ids: number[];
}

export interface Insight {
  responses: number;
  read: number;
  slips: Lack[];
  points: Lack[];
  /** How many finished responses a marker in post has explained, and what held them back. */
  explained: number;
  skills: Lack[];
}

interface ReadText extends TextInsight {
  id: number;
  text: string;
}

const commonestFirst = (lacks: Lack[]): Lack[] =>
  lacks.toSorted((one, other) => other.ids.length - one.ids.length);

function commonestOf(items: string[], count: number): string[] {
  const mentions = lookUpBy(items, (item) => item);
  return [...new Set(items)]
    .sort((one, other) => mentions(other).length - mentions(one).length)
    .slice(0, count);
}

/** An essay's findings are in its cached analysis, so the page seldom waits for a thread to start. */
async function readTexts(task: StoredTask, ids: number[]): Promise<ReadText[]> {
  const texts = loadTexts(ids);
  const isCached = task.kind === 'essay' && texts.every(({ analysis }) => analysis);
  const insights =
    isCached || texts.length === 0
      ? texts.map(({ analysis }) => ({ findings: decodeFindings(analysis!), points: [] }))
      : await runOnThread('insight', { task: scoringTask(task), texts });
  return texts.map(({ id, text }, at) => ({ id, text, ...insights[at] }));
}

/** Undefined where there is no mechanical mend to show. */
function exampleOf(text: string, { start, end, replacement = '' }: Finding): string | undefined {
  const written = text.slice(start, end).replace(/\s+/g, ' ');
  const isShort = Math.max(written.length, replacement.length) <= 30;
  return isShort && /\p{L}/u.test(replacement) ? `“${written}” for “${replacement}”` : undefined;
}

function slipsIn(texts: ReadText[]): Lack[] {
  const slipsOf = lookUpBy(
    texts.flatMap(({ id, text, findings }) =>
      findings.map((finding) => ({ id, kind: finding.kind, example: exampleOf(text, finding) }))
    ),
    ({ kind }) => kind
  );
  const lacks = Object.entries(findingKinds).map(([kind, { slips: name }]) => {
    const found = slipsOf(kind);
    const examples = commonestOf(
      found.flatMap(({ example }) => example ?? []),
      3
    );
    return {
      label: capitalise(name),
      detail: `${found.length} in all${examples.length > 0 ? `, such as ${listed(examples)}` : ''}.`,
      ids: [...new Set(found.map(({ id }) => id))]
    };
  });
  return commonestFirst(lacks.filter(({ ids }) => ids.length > 0)).slice(0, mostListed);
}

function pointsIn(texts: ReadText[]): Lack[] {
  const lacks = (texts[0]?.points ?? []).map(({ point }, at) => {
    const having = (status: KeyPointStatus): number[] =>
      texts.filter(({ points }) => points[at].status === status).map(({ id }) => id);
    const contradicting = having('contradicted');
    const detail = `Made in ${having('found').length}, partly made in ${having('partly').length}, contradicted in ${contradicting.length}.`;
    return { label: point, detail, ids: [...having('missing'), ...contradicting] };
  });
  return commonestFirst(lacks);
}

/** A marker's reasons are read only where marking is finished, so nothing blind is given away. */
function skillsIn(
  assignment: StoredAssignment,
  ids: number[]
): Pick<Insight, 'explained' | 'skills'> {
  const { task } = assignment;
  const appointments = isOnOldScale(assignment) ? [] : inPost(task.id);
  const explained = new Set<number>();
  const costs = appointments.flatMap(({ markerId, heldCriteria }) =>
    db
      .select({ id: predictions.responseId, reasons: predictions.reasons })
      .from(predictions)
      .innerJoin(
        standings,
        and(eq(standings.responseId, predictions.responseId), isNull(standings.need))
      )
      .where(
        and(
          eq(predictions.markerId, markerId),
          isAmong(predictions.responseId, ids),
          isNotNull(predictions.reasons)
        )
      )
      .all()
      .flatMap(({ id, reasons }) => {
        explained.add(id);
        return task.criteria
          .filter(({ key }) => heldCriteria.includes(key))
          .flatMap(
            ({ key, step }) =>
              reasons![key]?.skills.filter(({ amount }) => amount <= -noticeable * step) ?? []
          )
          .map(({ skill, reasons }) => ({
            id,
            skill,
            reason: reasons.find(({ amount }) => amount < 0)?.label
          }));
      })
  );
  const costsOf = lookUpBy(costs, ({ skill }) => skill);
  const skills = [...new Set(costs.map(({ skill }) => skill))].map((skill) => {
    const reasons = costsOf(skill).flatMap(({ reason }) => reason ?? []);
    const [commonest] = commonestOf(reasons, 1);
    const detail = commonest ? `Most often: ${commonest}.` : '';
    return { label: skill, detail, ids: [...new Set(costsOf(skill).map(({ id }) => id))] };
  });
  return { explained: explained.size, skills: commonestFirst(skills).slice(0, mostListed) };
}

export async function insightInto(assignment: StoredAssignment, viewer: User): Promise<Insight> {
  const blind = blindTo(viewer);
  const all = db
    .select({ id: responses.id })
    .from(standings)
    .innerJoin(responses, eq(responses.id, standings.responseId))
    .where(and(eq(standings.assignmentId, assignment.id), gt(responses.words, 0)))
    .orderBy(responses.shuffle)
    .all();
  const ids = all.slice(0, mostRead).map(({ id }) => id);
  const texts = await readTexts(assignment.task, ids);
  return {
    responses: all.length,
    read: ids.length,
    slips: slipsIn(texts),
    points: pointsIn(texts),
    ...skillsIn(
      assignment,
      ids.filter((id) => !blind.includes(id))
    )
  };
}
