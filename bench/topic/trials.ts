import { seededRandom, shuffled, type Random } from '../../src/lib/scoring/random';
import { findFaults } from '../../src/lib/scoring/screening/faults';
import type { Signs } from '../../src/lib/scoring/screening/topic/gauges';
import { profileOf } from '../../src/lib/scoring/screening/topic/profile';
import { learnBackground } from '../../src/lib/scoring/screening/topic/reading';
import { fewestWords, noBackground, signsOf } from '../../src/lib/scoring/screening/topic/straying';
import type { Task } from '../../src/lib/scoring/task';
import { parseText } from '../../src/lib/scoring/text/parse';
import type { ParsedText } from '../../src/lib/scoring/text/types';
import { splitByFold, type Corpora } from '../corpora';

/** A task with its own essays, and essays on other topics. */
interface Setting {
  name: string;
  /** The corpora that its own essays come from. */
  corpora: string[];
  task: Task;
  own: ParsedText[];
  others: ParsedText[];
}

/** One class drawn from a setting, with the signs of new texts read against it. */
export interface Trial extends Pick<Setting, 'name' | 'corpora'> {
  size: number;
  learned: Signs[];
  honest: Signs[];
  offTopic: Signs[];
  padded: Signs[];
  /** The parts of long essays, read against no class. */
  alone: { honest: number[][][]; padded: number[][][] };
}

const classes = [
  { size: 30, draws: 4, tried: 60 },
  { size: 150, draws: 1, tried: 150 },
  { size: 700, draws: 1, tried: 250 }
];
/** Reading against no class needs only one draw of essays. */
const aloneSize = 150;
const fewestForOwnTopic = 100;

/** Training folds only. Besides each corpus there are tasks of one ELLIPSE topic, and of several sets. */
function settingsOf(corpora: Corpora): Setting[] {
  const load = (name: string) => {
    const { task, ...corpus } = corpora.load(name);
    const rows = splitByFold({ task, ...corpus }, 0).train.filter(
      ({ analysis }) =>
        analysis.words.length >= fewestWords.padded && findFaults(task, analysis).length === 0
    );
    return { name, corpora: [name], task, rows, own: rows.map(({ analysis }) => analysis) };
  };
  const sets = corpora.list('asap-aes').map(load);
  const ellipse = load('ellipse');
  const essaysOf = (some: typeof sets) => some.flatMap(({ own }) => own);
  const topics = new Set(ellipse.rows.map(({ columns }) => columns.topic));
  const byTopic = [...topics].map((topic) => {
    const isOwn = (at: number): boolean => ellipse.rows[at].columns.topic === topic;
    const [own, others] = [true, false].map((is) =>
      ellipse.own.filter((_, at) => isOwn(at) === is)
    );
    return { ...ellipse, name: 'one ELLIPSE topic', own, others };
  });
  const mixed = [0, 1].map((half) => {
    const chosen = sets.filter((_, at) => at % 2 === half);
    return {
      name: 'four ASAP sets',
      corpora: chosen.map(({ name }) => name),
      task: ellipse.task,
      own: chosen.flatMap(({ own }, at) => own.slice(0, 640 / 2 ** at)),
      others: essaysOf(sets.filter((set) => !chosen.includes(set)))
    };
  });
  return [
    ...sets.map((set) => ({ ...set, others: essaysOf(sets.filter((other) => other !== set)) })),
    // The first set's subject is one of ELLIPSE's own.
    { ...ellipse, others: essaysOf(sets.slice(1)) },
    ...byTopic.filter(({ own }) => own.length >= fewestForOwnTopic),
    ...mixed
  ];
}

/**
 * Swaps a quarter to a half of an essay for unrelated text, at its end, start or middle. Its length
 * stays the same, so that the weights cannot learn to suspect long essays.
 */
function pad({ text, sentences }: ParsedText, others: ParsedText[], random: Random): ParsedText {
  const cutNear = (place: number): number => {
    const starts = sentences.map(({ start }) => start);
    const near = starts.find((start) => Math.abs(start - place) < 0.1 * text.length);
    return near ?? text.lastIndexOf(' ', place) + 1;
  };
  const kept = cutNear(text.length * (0.55 + 0.25 * random()));
  let padding = '';
  while (padding.length < text.length - kept) {
    padding += `${others[Math.floor(random() * others.length)].text} `;
  }
  padding = padding.slice(0, padding.indexOf(' ', text.length - kept - 1));
  const where = random();
  const at = where < 0.6 ? kept : where < 0.75 ? 0 : cutNear(kept / 2);
  return parseText(`${text.slice(0, at)} ${padding} ${text.slice(at, kept)}`);
}

function drawTrial(setting: Setting, size: number, tried: number, random: Random): Trial {
  const { name, corpora, task, own, others } = setting;
  const drawn = shuffled(own, random);
  const background = learnBackground(drawn.slice(0, size).map(profileOf));
  const read = (texts: ParsedText[]): Signs[] =>
    texts.map((text) => signsOf(task, profileOf(text), background));
  const readAlone = (texts: ParsedText[]): number[][][] =>
    texts
      .filter(({ words }) => size === aloneSize && words.length >= fewestWords.paddedAlone)
      .map((text) => signsOf(task, profileOf(text), noBackground).parts);
  const honest = drawn.slice(size, size + 2 * tried);
  const padded = honest.slice(0, tried).map((text) => pad(text, others, random));
  return {
    name,
    corpora,
    size,
    learned: read(drawn.slice(0, size)),
    honest: read(honest),
    offTopic: read(shuffled(others, random).slice(0, honest.length)),
    padded: read(padded),
    alone: { honest: readAlone(honest), padded: readAlone(padded) }
  };
}

export function drawTrials(corpora: Corpora): Trial[] {
  const random = seededRandom(0);
  return settingsOf(corpora).flatMap((setting) =>
    classes
      .filter(({ size, tried }) => size + tried <= setting.own.length)
      .flatMap(({ size, draws, tried }) =>
        Array.from({ length: draws }, () => drawTrial(setting, size, tried, random))
      )
  );
}
