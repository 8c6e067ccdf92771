import { z } from 'zod';
import { gistOf, ideasIn, readAnswer, type Word } from '../../indices/answers/ideas';
import type { KeyPointFinding } from '../../indices/answers/key-point-types';
import { findKeyPoints, keyPointsOf } from '../../indices/answers/key-points';
import { distinct, overlapWith, worthOf } from '../../indices/answers/overlap';
import { subjectOf } from '../../indices/answers/subject';
import type { Analysis } from '../../indices/types';
import { clamp, dot, sum } from '../../statistics';
import type { Task } from '../../task';
import { perObject } from '../../text/remember';
import type { Feature, TextSource } from '../features/source';
import { answerFeature } from './expectations';

/** Begins the name of each single key point's feature, and its number ends it. */
export const pointPrefix = 'answer.point.';
const contradictedName = 'pointsContradicted';

/** Little credit for a stray word of a point, and no more for quoting it than for making it. */
function creditFor({ coverage }: KeyPointFinding): number {
  return clamp((coverage - 0.2) / 0.4, 0, 1);
}

function featuresOf(task: Task): Feature[] {
  const secret = { revealsAnswers: true };
  const helps = { ...secret, rule: 'helps' } as const;
  const isTeachers = task.keyPoints.length > 0;
  return [
    answerFeature(task, 'pointsMade', 'Key points made', helps),
    answerFeature(task, contradictedName, 'Key points contradicted', { ...secret, rule: 'hurts' }),
    answerFeature(task, 'pointWords', 'Words of the key points used', helps),
    answerFeature(task, 'toThePoint', 'Share of the answer that is about the key points', secret),
    answerFeature(task, 'pointMeaning', 'Closeness in meaning to the key points', secret),
    ...keyPointsOf(task).map((point, at) =>
      answerFeature(task, `point.${at + 1}`, `Key point: ${point}`, {
        ...(isTeachers ? helps : secret),
        slope: { mean: 0, variance: isTeachers ? 0.005 : 0.001 }
      })
    )
  ];
}

const measurerOf = perObject((task: Task) => {
  const subject = subjectOf(task);
  const wanted = distinct(keyPointsOf(task).flatMap((point) => ideasIn(subject, point)));
  const [overlap, gist] = [overlapWith(wanted), gistOf(wanted)];
  const worths = (words: Word[]): number[] => words.map((word) => worthOf(task, word));
  const wantedWorths = worths(wanted);

  return (analysis: Analysis): Float32Array => {
    const findings = findKeyPoints(task, analysis);
    const contradicted = findings.filter(({ status }) => status === 'contradicted');
    const isMade = findings.some(({ status }) => status === 'found');
    const wrong = isMade ? [] : contradicted.flatMap(({ spans }) => spans);
    const { ideas } = readAnswer(subject, analysis);
    // An answer that only reverses a point has all of its words, and must earn nothing by them.
    const sound = ideas.filter((idea) =>
      wrong.every(({ start, end }) => idea.start < start || idea.end > end)
    );
    const { met, meeting } = overlap(sound);
    return Float32Array.of(
      sum(findings.map(creditFor)),
      contradicted.length,
      dot(met, wantedWorths) / sum(wantedWorths),
      dot(meeting, worths(sound)) / (sum(worths(ideas)) || 1),
      dot(gistOf(sound), gist),
      ...findings.map(({ coverage }) => coverage)
    );
  };
});

/** How an answer stands to the key points. With none, nothing varies, so no feature is used. */
export const keyPointSource: TextSource<null> = {
  name: 'keyPoints',
  stateSchema: z.null(),
  fit: (task, texts) => ({
    state: null,
    features: featuresOf(task),
    rows: texts.map(measurerOf(task))
  }),
  measurer: measurerOf,
  locate(task, _, analysis, name) {
    const findings = findKeyPoints(task, analysis);
    if (name.startsWith(pointPrefix))
      return findings[Number(name.slice(pointPrefix.length)) - 1].spans;
    return findings
      .filter(({ status }) => (status === 'contradicted') === name.endsWith(contradictedName))
      .flatMap(({ spans }) => spans);
  }
};
