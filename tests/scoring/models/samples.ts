import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { analyseText } from '../../../src/lib/scoring/indices/analyse';
import { taskSchema } from '../../../src/lib/scoring/task';

function load(folder: string) {
  const read = (file: string) => readFileSync(`samples/${folder}/${file}`, 'utf8');
  const task = taskSchema.parse(JSON.parse(read('task.json')));
  const options = { header: true, skipEmptyLines: true };
  const examples = Papa.parse<Record<string, string>>(read('responses.csv'), options)
    .data.filter((row) => task.criteria.every(({ key }) => row[key] !== ''))
    .map((row) => ({
      id: row.id,
      analysis: analyseText(row.text),
      scores: Object.fromEntries(task.criteria.map(({ key }) => [key, Number(row[key])])),
      isEvidence: true
    }));
  return { task, examples };
}

export const essays = () => load('changed-my-mind');
export const answers = () => load('plant-in-the-cupboard');
