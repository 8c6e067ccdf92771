import { dot, sum } from '../../statistics';
import type { Task } from '../../task';
import { parseText } from '../../text/parse';
import { perObject } from '../../text/remember';
import { gistOf, ideasIn, readAnswer, splitBy, type Word } from './ideas';
import { findKeyPhrases } from './key-phrases';
import { subjectOf } from './subject';

/** A stretch of the source or of a background reading that bears on the question. */
export interface Passage {
  /** The reading's title, or empty for the task's own source. */
  title: string;
  text: string;
  gist: Float32Array;
}

const contextSize = 10;
const ideasInPassage = 20;
/** The graph has a link for every pair, so only the passages nearest the key phrases enter it. */
const mostRanked = 200;
const damping = 0.85;

/**
 * The share of its time that a reader spends at each node, who follows links in proportion to their
 * weights and now and then jumps to a node in proportion to its `pull`.
 */
export function pageRank(links: number[][], pull: number[]): number[] {
  const jumps = pull.map((weight) => weight / sum(pull));
  const totals = links.map(sum);
  let ranks = jumps;
  for (let round = 0; round < 60; round++) {
    const next = jumps.map((jump) => (1 - damping) * jump);
    ranks.forEach((rank, from) => {
      for (let to = 0; to < next.length; to++) {
        next[to] +=
          damping * rank * (totals[from] > 0 ? links[from][to] / totals[from] : jumps[to]);
      }
    });
    ranks = next;
  }
  return ranks;
}

function splitPassages(task: Task): (Passage & { stems: Set<string> })[] {
  return [{ title: '', text: task.source }, ...task.readings].flatMap(({ title, text }) => {
    const parsed = parseText(text);
    const runs: Word[][] = [];
    for (const sentence of splitBy(readAnswer(subjectOf(task), parsed).ideas, 'sentence')) {
      const open = runs.at(-1);
      if (open && open.length < ideasInPassage) runs[runs.length - 1] = open.concat(sentence);
      else runs.push(sentence);
    }
    return runs.map((ideas) => ({
      title,
      text: text.slice(
        parsed.sentences[ideas[0].sentence].start,
        parsed.sentences[ideas[ideas.length - 1].sentence].end
      ),
      gist: gistOf(ideas),
      stems: new Set(ideas.map(({ stem }) => stem))
    }));
  });
}

/**
 * The ten passages that matter most to the question, best first. Passages link to those that share
 * their words, and PageRank's jumps land on those that hold or resemble the prompt's key phrases.
 */
export const contextOf: (task: Task) => Passage[] = perObject((task) => {
  const phrases = ideasIn(subjectOf(task), findKeyPhrases(task.prompt, contextSize).join(', '));
  const topic = gistOf(phrases);
  const passages = splitPassages(task)
    .map((passage) => {
      const held = phrases.filter(({ stem }) => passage.stems.has(stem));
      const nearness = Math.max(dot(passage.gist, topic), 0);
      return { ...passage, pull: (sum(held.map(({ rarity }) => rarity)) + nearness) ** 2 + 1e-6 };
    })
    .sort((first, second) => second.pull - first.pull)
    .slice(0, mostRanked);

  const links = passages.map((from) =>
    passages.map((to) => {
      const shared = to === from ? [] : [...from.stems].filter((stem) => to.stems.has(stem));
      return shared.length / Math.sqrt(from.stems.size * to.stems.size);
    })
  );
  const ranks = pageRank(
    links,
    passages.map(({ pull }) => pull)
  );
  return [...passages.keys()]
    .sort((first, second) => ranks[second] - ranks[first])
    .slice(0, contextSize)
    .map((at) => ({ title: passages[at].title, text: passages[at].text, gist: passages[at].gist }));
});
