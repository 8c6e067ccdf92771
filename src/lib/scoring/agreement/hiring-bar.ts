import { counted } from '../../wording';
import type { Trustworthiness } from '../explain/types';
import { formatDecimal, valueOf } from './figure';
import type { CriterionScorecard } from './scorecard';

/** What an automarker must show. The agreement limits are Williamson, Xi and Breyer's (2012). */
export const hiringBar = {
  marks: 50,
  kappa: 0.7,
  /** How far kappa may fall below the people's own. */
  belowPeople: 0.1,
  /** With fewer, the people's own agreement is too loosely known to pass or fail a marker. */
  doubleMarks: 20,
  severity: 0.15,
  groupDifference: 0.1,
  trustworthiness: 0.7,
  trustworthinessThreshold: 0.25
} as const;

export interface BarCheck {
  key: 'marks' | 'agreement' | 'severity' | 'fairness' | 'explanations';
  /** What is asked, in a few words. */
  label: string;
  isPassed: boolean;
  /** It passes only because there was nothing to measure. */
  isUntested?: boolean;
  /** What was found, beside the limit. */
  message: string;
}

export interface BarVerdict {
  isCleared: boolean;
  checks: BarCheck[];
}

type Finding = [isPassed: boolean, message: string, isUntested?: boolean];

/** Leaves room for binary fractions, so that a figure exactly on a limit meets it. */
const dust = 1e-9;

/** Two decimals, or more where two would make a failing figure read as the limit itself. */
function beside(value: number, limit: number): string {
  const looksEqual = formatDecimal(value) === formatDecimal(limit);
  return looksEqual && Math.abs(value - limit) > dust ? value.toFixed(4) : formatDecimal(value);
}

/** The F1 that the bar looks at: 1 for exact explanations, and undefined where there is none. */
export function trustworthinessScore(
  trust: Trustworthiness | null | undefined
): number | undefined {
  if (trust?.status === 'exact') return 1;
  if (trust?.status !== 'measured') return undefined;
  return trust.accuracy.find(({ threshold }) => threshold === hiringBar.trustworthinessThreshold)
    ?.f1;
}

function checkMarks({ n }: CriterionScorecard): Finding {
  const has = `It has been checked against ${counted(n, 'blind mark')}`;
  return n >= hiringBar.marks
    ? [true, `${has}, and needs ${hiringBar.marks}.`]
    : [false, `${has}, and needs ${hiringBar.marks - n} more.`];
}

function checkAgreement({ kappa, people }: CriterionScorecard): Finding {
  if (kappa.status === 'too-few') return [false, 'There are too few marks to say.'];
  if (kappa.status !== 'measured') {
    return [false, 'Agreement cannot be computed, because every mark is the same.'];
  }
  const isHigh = kappa.value >= hiringBar.kappa - dust;
  const own = `Its agreement is ${beside(kappa.value, hiringBar.kappa)}, where 1 is perfect and ${formatDecimal(hiringBar.kappa)} is needed.`;
  if (!people || people.own.n < hiringBar.doubleMarks) return [isHigh, own];

  const [marker, colleague] = [valueOf(people.markerKappa), valueOf(people.own.kappa)];
  if (marker === undefined || colleague === undefined) return [isHigh, own];
  const both = `On the ${people.own.n} responses marked twice, it reaches ${beside(marker, colleague)} and a second person ${formatDecimal(colleague)}`;
  if (marker < colleague - hiringBar.belowPeople - dust) {
    return [false, `${both}. It may be at most ${formatDecimal(hiringBar.belowPeople)} behind.`];
  }
  if (!isHigh && marker >= colleague - dust && marker > 0) {
    return [true, `${both}, so it agrees as well as people do.`];
  }
  return [isHigh, `${own} ${both}.`];
}

function checkSeverity({ severity }: CriterionScorecard): Finding {
  if (severity.status === 'too-few') return [false, 'There are too few marks to say.'];
  if (severity.status !== 'measured') {
    return [false, 'This cannot be computed, because people gave every response the same mark.'];
  }
  const size = Math.abs(severity.value);
  const gap = `a gap of ${beside(size, hiringBar.severity)}, where up to ${hiringBar.severity} is allowed`;
  if (size <= hiringBar.severity + dust) {
    return [true, `On average it marks about as high as people do: ${gap}.`];
  }
  return [false, `It marks ${severity.value > 0 ? 'higher' : 'lower'} than people do: ${gap}.`];
}

function checkFairness({ fairness }: CriterionScorecard): Finding {
  const groups = fairness.flatMap(({ attribute, groups }) =>
    groups.flatMap(({ group, difference }) =>
      difference.status === 'measured'
        ? { name: `${group} (${attribute.replaceAll('_', ' ')})`, ...difference }
        : []
    )
  );
  if (groups.length === 0) {
    return [true, 'No student group has enough marks to measure, so this is untested.', true];
  }
  const beyond = (limit: number): string =>
    groups
      .filter(({ low, high }) => low > limit || high < -limit)
      .map(({ name, value }) => `${value > 0 ? 'higher' : 'lower'} for ${name}`)
      .join(' and ');
  const [unfair, leaning] = [beyond(hiringBar.groupDifference), beyond(0)];
  if (unfair) return [false, `Its marks are clearly ${unfair} than people's are.`];
  if (!leaning)
    return [true, 'No student group is clearly marked higher or lower than people mark it.'];
  return [
    true,
    `No gap is clearly over the limit, but watch this: its marks lean ${leaning} than people's do.`
  ];
}

function checkExplanations({ trustworthiness }: CriterionScorecard): Finding {
  if (!trustworthiness) return [false, 'It gives no explanations.'];
  if (trustworthiness.status === 'exact') return [true, 'Its explanations are exact.'];
  const score = trustworthinessScore(trustworthiness);
  if (score === undefined) {
    return [false, 'Its marks hardly move, so its explanations cannot be tested.'];
  }
  const found = `Its explanations score ${beside(score, hiringBar.trustworthiness)} for foretelling what it does, where ${formatDecimal(hiringBar.trustworthiness)} is needed.`;
  if (score < hiringBar.trustworthiness - dust) return [false, found];
  return [true, `${found} That is a low bar: a guess made from the mark alone can clear it.`];
}

const checks = [
  ['marks', 'Enough evidence', checkMarks],
  ['agreement', 'Agrees with people', checkAgreement],
  ['severity', 'Neither harsh nor generous', checkSeverity],
  ['fairness', 'Fair to student groups', checkFairness],
  ['explanations', 'Explanations can be believed', checkExplanations]
] as const;

/** Whether a marker may be an automarker for one criterion without a head's override. */
export function judgeHiringBar(scorecard: CriterionScorecard): BarVerdict {
  const results = checks.map(([key, label, check]): BarCheck => {
    const [isPassed, message, isUntested] = check(scorecard);
    return { key, label, isPassed, isUntested, message };
  });
  return { isCleared: results.every(({ isPassed }) => isPassed), checks: results };
}
