import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { adviseDraft } from '../../src/lib/scoring/feedback/advice';
import { compareMarks } from '../../src/lib/scoring/feedback/drafts';
import { applyFixes } from '../../src/lib/scoring/feedback/fixes';
import { feedbackModel, type Gains } from '../../src/lib/scoring/feedback/forecast';
import { analyseText } from '../../src/lib/scoring/indices/analyse';
import { textIndices } from '../../src/lib/scoring/indices/catalogue';
import type { Analysis } from '../../src/lib/scoring/indices/types';
import { assess, workOut } from '../../src/lib/scoring/models/assess';
import type { Marker } from '../../src/lib/scoring/models/marker';
import { trainRecommended } from '../../src/lib/scoring/models/train';
import { mean, sum } from '../../src/lib/scoring/statistics';
import { findingKinds, type FindingName } from '../../src/lib/scoring/text/findings/kinds';
import type { Finding } from '../../src/lib/scoring/text/types';
import { splitByFold, type Corpora, type Corpus } from '../corpora';
import { chooseParts, percent, printTable, type Suite } from '../suite';

/** A forecast and the real change, in the total raw mark. */
type Outcome = [forecast: number, real: number];

const totalOf = (gains: Gains): number => sum(Object.values(gains));
const signed = (value: number): string => `${value < 0 ? '' : '+'}${value.toFixed(2)}`;
const isMechanical = ({ replacement }: Finding): boolean => replacement !== undefined;

function rawTotal(marker: Marker, analysis: Analysis): number {
  return sum(Object.values(assess(marker, analysis).predictions).map(({ raw }) => raw));
}

function realChange(marker: Marker, analysis: Analysis, slips: Finding[]): number {
  return (
    rawTotal(marker, analyseText(applyFixes(analysis.text, slips))) - rawTotal(marker, analysis)
  );
}

function outcomeRow(name: string, outcomes: Outcome[]): (string | number)[] {
  const rightShare = mean(
    outcomes.map(([forecast, real]) => Number(Math.sign(forecast) === Math.sign(real)))
  );
  return [
    name,
    outcomes.length,
    percent(rightShare),
    signed(mean(outcomes.map(([forecast]) => forecast))),
    signed(mean(outcomes.map(([, real]) => real))),
    mean(outcomes.map(([forecast, real]) => Math.abs(forecast - real))).toFixed(2)
  ];
}

const fixes: Record<string, (kind: FindingName) => boolean> = {
  Spelling: (kind) => findingKinds[kind].skill === 'Spelling',
  Capitals: (kind) => kind.endsWith('capital'),
  'Run-ons': (kind) => kind === 'run-on' || kind === 'comma-splice',
  Grammar: (kind) => findingKinds[kind].skill === 'Grammar',
  'Every slip': () => true
};

function printForecasts(marker: Marker, essays: Analysis[]): void {
  const header = ['Essays', 'Direction right', 'Mean forecast', 'Mean real change', 'Mean error'];
  const followed = essays.flatMap((essay): Outcome[] => {
    const slipsOf = (kind?: string) => essay.findings.filter((finding) => finding.kind === kind);
    const advice = adviseDraft(essay, marker).filter(
      ({ findingKind, gains }) => totalOf(gains) !== 0 && slipsOf(findingKind).some(isMechanical)
    );
    const slips = essay.findings.filter(({ kind }) =>
      advice.some(({ findingKind }) => findingKind === kind)
    );
    const forecast = sum(advice.map(({ gains }) => totalOf(gains)));
    return advice.length > 0 ? [[forecast, realChange(marker, essay, slips)]] : [];
  });
  printTable(
    'Following the advice',
    ['Change', ...header],
    [outcomeRow('All its mechanical fixes', followed)]
  );

  const rows = Object.entries(fixes).map(([name, isChosen]) => {
    const outcomes = essays.flatMap((essay): Outcome[] => {
      const slips = essay.findings.filter(
        (finding) => isMechanical(finding) && isChosen(finding.kind as FindingName)
      );
      if (slips.length === 0) return [];
      return [
        [totalOf(feedbackModel(marker, essay).ifUncounted(slips)), realChange(marker, essay, slips)]
      ];
    });
    return outcomeRow(name, outcomes);
  });
  printTable('Forecasts from the counts of slips alone', ['Fixed', ...header], rows);
}

/** Table 8's three versions, from a plain-text copy of the paper in `papers` beside the corpora. */
function readVersions({ folder }: Corpora): string[] | undefined {
  const papers = join(folder, '..', 'papers');
  const file =
    existsSync(papers) && readdirSync(papers).find((name) => /^kumar.*\.txt$/.test(name));
  if (!file) return undefined;
  const paper = readFileSync(join(papers, file), 'utf8');
  const versions = [...paper.matchAll(/^(?:Essay 124|Revision [12]) (Patience [^]*?do\.)$/gm)];
  if (versions.length !== 3) throw new Error(`Table 8 was not found in ${file}.`);
  // The table is an image, and reading it turned "I" into "|" and split a redaction.
  return versions.map(([, text]) =>
    text.replace(/\s+/g, ' ').replaceAll('|', 'I').replaceAll('@ ', '@')
  );
}

async function printReplay(corpus: Corpus, versions: string[]): Promise<void> {
  const opening = versions[0].slice(0, 60);
  const others = corpus.rows.filter(
    ({ analysis }) => !analysis.text.replace(/\s+/g, ' ').startsWith(opening)
  );
  if (others.length !== corpus.rows.length - 1)
    throw new Error('Essay 124 was not found in set 7.');
  const { marker } = await trainRecommended(corpus.task, others, {});
  const drafts = versions.map((text) => analyseText(text));
  const overlap = 'cohesion.overlap.verbs';
  const overlapOf = ({ values }: Analysis) =>
    values[textIndices.findIndex(({ name }) => name === overlap)];
  const worked = drafts.map((draft) => workOut(marker, draft));
  const rows = drafts.map((draft, at) => {
    const { predictions, workings } = worked[at];
    const changes =
      at > 0
        ? compareMarks(marker, 'style', worked[at - 1].workings.style, workings.style).skills
        : [];
    return [
      ['Essay 124', 'Revision 1', 'Revision 2'][at],
      overlapOf(draft).toFixed(2),
      ...Object.values(predictions).map(({ raw }) => raw.toFixed(2)),
      changes
        .slice(0, 3)
        .map(({ skill, amount }) => `${skill} ${signed(amount)}`)
        .join(', ')
    ];
  });
  const criteria = corpus.task.criteria.map(({ name }) => name);
  printTable('Essay 124', ['Version', 'Verb overlap', ...criteria, 'What moved Style'], rows);
  const { style } = feedbackModel(marker, drafts[1]).ifIndicesWere(() => ({ [overlap]: 0 }));
  console.log(`\nForecast for Revision 1's Style with no verb overlap: ${signed(style)}`);
}

export const run: Suite = async (corpora, parts) => {
  const wants = chooseParts(parts, ['forecast', 'replay']);
  const corpus = corpora.load('asap-aes/set7');
  if (wants('forecast')) {
    const { train, test } = splitByFold(corpus, 0);
    const { marker } = await trainRecommended(corpus.task, train, {});
    printForecasts(
      marker,
      test.map(({ analysis }) => analysis)
    );
  }
  if (!wants('replay')) return;
  const versions = readVersions(corpora);
  if (versions) await printReplay(corpus, versions);
  else
    console.log('\nEssay 124 was not replayed: there is no papers/kumar*.txt beside the corpora.');
};
