import { isMiss } from '../../src/lib/scoring/agreement/miss';
import { groupAnswers } from '../../src/lib/scoring/groups/group-answers';
import { groupings, type Grouping } from '../../src/lib/scoring/groups/types';
import { sum } from '../../src/lib/scoring/statistics';
import type { Task } from '../../src/lib/scoring/task';
import type { CorpusRow } from '../corpora';
import { percent, printTable } from '../suite';

export interface Pile {
  task: Task;
  rows: CorpusRow[];
}

/** A teacher reads each centre, gives its true mark to the whole group, and pulls nothing out. */
function markByGroups(
  { task, rows }: Pile,
  grouping: Grouping
): { isOff: boolean; isMiss: boolean }[] {
  const [criterion] = task.criteria;
  const scores = new Map(rows.map(({ id, scores }) => [id, scores[criterion.key]]));
  return groupAnswers(task, rows, grouping).flatMap(({ centre, members }) =>
    members.slice(1).map(({ id }) => ({
      isOff: scores.get(id) !== scores.get(centre),
      isMiss: isMiss(task.kind, criterion, scores.get(id)!, scores.get(centre)!)
    }))
  );
}

export function printGroups(collections: Record<string, Pile[]>): void {
  const share = (part: number, whole: number): string =>
    whole === 0 ? 'none' : percent(part / whole);
  const lines = Object.entries(collections).flatMap(([name, piles]) =>
    groupings.map((grouping) => {
      const answers = sum(piles.map(({ rows }) => rows.length));
      const saved = piles.flatMap((pile) => markByGroups(pile, grouping));
      const errors = saved.filter(({ isOff }) => isOff).length;
      const misses = saved.filter(({ isMiss }) => isMiss).length;
      return [
        `${name} (${answers})`,
        grouping,
        `${saved.length} (${share(saved.length, answers)})`,
        `${errors} (${share(errors, answers)})`,
        share(errors, saved.length),
        misses
      ];
    })
  );
  printTable(
    'Answer groups',
    ['Answers', 'Grouping', 'Decisions saved', 'Errors caused', 'Errors per saving', 'Misses'],
    lines
  );
}
