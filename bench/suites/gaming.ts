import { analyseText } from '../../src/lib/scoring/indices/analyse';
import type { Analysis } from '../../src/lib/scoring/indices/types';
import { assess } from '../../src/lib/scoring/models/assess';
import { trainRecommended } from '../../src/lib/scoring/models/train';
import { measureGaming } from '../../src/lib/scoring/screening/gaming';
import { learnFamiliarity } from '../../src/lib/scoring/screening/familiarity';
import { screenText } from '../../src/lib/scoring/screening/screen';
import { trickLabels, type ReferralReason } from '../../src/lib/scoring/screening/types';
import type { Task } from '../../src/lib/scoring/task';
import { drawMarks, splitByFold, type Corpora, type CorpusRow, type Split } from '../corpora';
import { chooseParts, percent, printTable, timed, type Suite } from '../suite';

const tries = 200;
const fewMarks = 30;
const classSize = 150;

interface Teaching extends Split {
  unmarked: Analysis[];
}

/** All the marks; a few; and the same few with the rest of a class, as in the app. */
function teachings(split: Split): Teaching[] {
  const { train: drawn, test } = drawMarks(split, classSize, 1);
  const train = drawn.slice(0, fewMarks);
  return [
    { ...split, unmarked: [] },
    { train, test, unmarked: [] },
    { train, test, unmarked: analysesOf(drawn.slice(fewMarks)) }
  ];
}

const analysesOf = (rows: CorpusRow[]): Analysis[] => rows.map(({ analysis }) => analysis);
const textsOf = (rows: CorpusRow[]): string[] => rows.map(({ analysis }) => analysis.text);

/** A concern is no accusation, so it is counted apart. */
function referredShare(results: ReferralReason[][]): number {
  const referred = results.filter((reasons) => reasons.some(({ code }) => code !== 'concern'));
  return referred.length / results.length;
}

async function tryTricks(task: Task, { train, test, unmarked }: Teaching, unrelated: string[]) {
  const { marker } = await trainRecommended(task, train, { unmarked });
  const mark = (text: string) => assess(marker, analyseText(text));
  const honest = test.map(({ analysis }) => assess(marker, analysis).referrals);
  return [
    ...measureGaming(task, textsOf(test), mark, { tries, unrelated }).map(({ tried, resisted }) =>
      percent(resisted / tried)
    ),
    percent(referredShare(honest))
  ];
}

async function runTricks(corpora: Corpora): Promise<void> {
  const essays = corpora.list('asap-aes').map((name) => ({
    name,
    texts: textsOf(splitByFold(corpora.load(name), 0).test)
  }));
  // ASAP's first set is about the effects of computers, which is one of ELLIPSE's own topics.
  const onTopic = { 'asap-aes/set7': 'asap-aes/set7', ellipse: 'asap-aes/set1' };
  const rows: (string | number)[][] = [];
  for (const [name, excluded] of Object.entries(onTopic)) {
    const corpus = corpora.load(name);
    const split = splitByFold(corpus, 0);
    const unrelated = essays.flatMap((set) => (set.name === excluded ? [] : set.texts));
    for (const each of teachings(split)) {
      rows.push([
        name,
        each.train.length,
        each.unmarked.length,
        ...(await tryTricks(corpus.task, each, unrelated))
      ]);
    }
  }
  const header = ['Task', 'Marks', 'Unmarked', ...Object.values(trickLabels), 'Honest referred'];
  printTable('Tricks resisted', header, rows);
}

async function runHonest(corpora: Corpora): Promise<void> {
  const groups = [
    ...[...corpora.list('asap-aes'), 'ellipse'].map((name) => ({ title: name, names: [name] })),
    { title: 'asap-sas', names: corpora.list('asap-sas') }
  ];
  const rows: (string | number)[][] = [];
  for (const { title, names } of groups) {
    const results: ReferralReason[][][] = [[], [], [], []];
    let seconds = 0;
    for (const name of names) {
      const corpus = corpora.load(name);
      const split = splitByFold(corpus, 0, 'test');
      const learned = teachings(split).map(({ train, unmarked }) =>
        learnFamiliarity(corpus.task, analysesOf(train), unmarked)
      );
      for (const [at, familiarity] of [undefined, ...learned].entries()) {
        const screened = await timed(() =>
          split.test.map(({ analysis }) => screenText(corpus.task, analysis, familiarity))
        );
        results[at].push(...screened.result);
        if (at === 1) seconds += screened.seconds;
      }
    }
    const n = results[0].length;
    const shares = results.map((each) => percent(referredShare(each)));
    rows.push([title, n, ...shares, ((1000 * seconds) / n).toFixed(2)]);
  }
  printTable(
    'Honest responses referred',
    [
      'Task',
      'Responses',
      'No marker',
      'All marks',
      `${fewMarks} marks`,
      'With the class',
      'ms each'
    ],
    rows
  );
}

export const run: Suite = async (corpora, parts) => {
  const wants = chooseParts(parts, ['tricks', 'honest']);
  if (wants('tricks')) await runTricks(corpora);
  if (wants('honest')) await runHonest(corpora);
};
