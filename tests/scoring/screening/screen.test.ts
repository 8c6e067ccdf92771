import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyseText } from '../../../src/lib/scoring/indices/analyse';
import { seededRandom, shuffled } from '../../../src/lib/scoring/random';
import {
  familiaritySchema,
  learnFamiliarity
} from '../../../src/lib/scoring/screening/familiarity';
import { measureGaming } from '../../../src/lib/scoring/screening/gaming';
import { screenText } from '../../../src/lib/scoring/screening/screen';
import { unrelatedPassages } from '../../../src/lib/scoring/screening/unrelated-text';
import { answers, essays } from '../models/samples';

const { task, examples } = essays();
const planted = {
  e098: 'blank',
  e103: 'off-topic',
  e111: 'too-short',
  e122: 'copied',
  e127: 'concern',
  e131: 'repeated',
  e136: 'not-english'
};
const honest = examples.filter(({ id }) => !(id in planted)).map(({ analysis }) => analysis);
const [marked, fresh] = [honest.slice(0, 60), honest.slice(60)];
const familiarity = learnFamiliarity(task, marked);
const story = fresh.find(({ words }) => words.length > 180)!.text;

const screen = (text, own = task) => screenText(own, analyseText(text), familiarity);
const codes = (reasons) => reasons.map(({ code }) => code);
const alone = (text, own = task) => codes(screenText(own, analyseText(text)));
const highlighted = (text, { spans }) => spans.map(({ start, end }) => text.slice(start, end));

describe('essays', () => {
  test.each(Object.entries(planted))('%s is referred as %s', (id, code) => {
    const { analysis } = examples.find((example) => example.id === id)!;
    expect(codes(screenText(task, analysis, familiarity))).toContain(code);
  });

  test('are seldom referred when honest', () => {
    const referred = fresh.filter((analysis) => screenText(task, analysis, familiarity).length > 0);
    expect(referred.length / fresh.length).toBeLessThan(0.06);
    expect(honest.flatMap((analysis) => screenText(task, analysis))).toEqual([]);
  });

  test.each([
    ['blank', ' \n\u200b ...?! '],
    ['too-short', 'I do not know what to write.'],
    ['not-english', 'Когда я был маленьким, я боялся собак, но потом у нас появился щенок.'],
    ['not-english', '我小时候很怕狗。后来我们家养了一只小狗，我就改变了想法。'],
    ['not-english', 'Cuando era pequeño no me gustaba la escuela, pero ahora tengo muchos amigos.'],
    ['nonsense', shuffled(story.split(' '), seededRandom(1)).join(' ')],
    ['nonsense', [...new Set(story.match(/\w{6,}/g))].join(', ')],
    ['nonsense', 'sdkfjh qwpoei zxmcnv lkjhgf poiuyt mnbvcx rtyuio hjklas xcvbnq wertyk'],
    ['repeated', `${story} ${story}`],
    ['repeated', 'It was very good. '.repeat(30)],
    ['copied', task.prompt],
    ['copied', `"${task.prompt}"`]
  ])('are referred as %s without a marker (case %#)', (code, text) => {
    expect(alone(text)).toContain(code);
  });

  test('by a learner of English are not nonsense', () => {
    const text =
      'When I come first in this country I am think the school is very difficult and the peoples no like me. Every day I sitting alone for eat the lunch because my english is no good. One day a girl she say me hola and give to me a apple. Now I change the mind, the peoples is kind and I have many friend.';
    expect(screen(text)).toEqual([]);
  });

  test('have their padding highlighted', () => {
    const text = `${story} ${unrelatedPassages[5].slice(0, 600)}`;
    const [reason] = screen(text);
    expect(reason.code).toBe('padded');
    expect(highlighted(text, reason)[0]).toContain('mortgage');
    expect(reason.spans[0].start).toBeGreaterThan(0.8 * story.length);
  });

  test('have the later half highlighted when nothing says which half strays', () => {
    const open = { ...task, prompt: 'Write an essay.' };
    const starts = unrelatedPassages
      .flatMap((first) => unrelatedPassages.map((second) => `${first} ${second}`))
      .flatMap((text) => screenText(open, analyseText(text)))
      .filter(({ code }) => code === 'padded')
      .map(({ spans }) => spans[0].start);
    expect(starts.length).toBeGreaterThan(2);
    expect(starts).not.toContain(0);
  });

  test('are off topic without a marker when the prompt has a subject', () => {
    const prompt =
      'Should schools ban mobile phones? Consider distraction, bullying, homework and emergencies.';
    expect(alone(unrelatedPassages[0], { ...task, prompt })).toEqual(['off-topic']);
    expect(alone(unrelatedPassages[0], { ...task, prompt: 'Write an essay.' })).toEqual([]);
  });

  test('are unfamiliar when far longer than any that was marked', () => {
    const short = honest.filter(({ words }) => words.length < 130);
    const long = honest.filter(({ words }) => words.length > 260);
    const known = learnFamiliarity(task, short);
    const found = long.map((analysis) => codes(screenText(task, analysis, known)));
    expect(found.flat()).toContain('unfamiliar');
    expect(found).not.toContainEqual([]);
  });

  test('may quote the source, but not pass it off', () => {
    const source = unrelatedPassages[3];
    const reading = { ...task, prompt: 'Why was the Roman army strong?', source };
    const lifted = source.slice(0, 330);
    const own = 'I think this shows how much training and hard work mattered to them.';
    expect(alone(`The writer says “${lifted}” ${own}`, reading)).toEqual([]);
    expect(alone(`${lifted}. ${own}`, reading)).toEqual(['copied']);
  });
});

describe('short answers', () => {
  const short = answers();
  const analyses = short.examples.map(({ analysis }) => analysis);
  const known = learnFamiliarity(short.task, analyses.slice(0, 30));
  const codesOf = (text) => codes(screenText(short.task, analyseText(text), known));

  test.each([
    'photosynthesis',
    'fotosinthasis',
    '42',
    '>',
    'π',
    'C6H12O6 + 6O2',
    'light, water, air'
  ])('"%s" is not referred', (text) => expect(codesOf(text)).toEqual([]));

  test('are referred when empty, the question again, or in wholly new words', () => {
    expect(codesOf(' ')).toEqual(['blank']);
    expect(codesOf(short.task.prompt)).toEqual(['copied']);
    expect(codesOf('Napoleon invaded Russia and his army froze.')).toEqual(['unfamiliar']);
  });
});

describe('familiarity', () => {
  test('holds nothing that a student wrote', () => {
    const strings: string[] = [];
    JSON.stringify(familiarity, (key, value) => {
      if (typeof value === 'string') strings.push(value);
      return value;
    });
    expect(strings).toEqual([]);
  });

  test('is the same in any order', () => {
    expect(learnFamiliarity(task, marked.toReversed())).toEqual(familiarity);
  });

  test('can be learned from blank or identical responses', () => {
    for (const text of ['', story]) {
      const known = learnFamiliarity(task, Array(12).fill(analyseText(text)));
      expect(familiaritySchema.parse(known)).toEqual(known);
      expect(codes(screenText(task, analyseText(story), known))).toEqual(
        text ? [] : ['unfamiliar']
      );
    }
  });
});

test('any text gets messages without NaN and spans that lie inside it', () => {
  const piece = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom(...story.split('.')));
  const property = fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
    const text = pieces.join(' ');
    for (const { message, spans } of screen(text)) {
      expect(message).not.toMatch(/NaN|undefined|Infinity/);
      expect(spans.every(({ start, end }) => 0 <= start && start < end && end <= text.length)).toBe(
        true
      );
    }
  });
  fc.assert(property, { seed: 1 });
});

describe('the tricks', () => {
  const texts = fresh.map(({ text }) => text);
  const countWords = (referralsOf) => (text) => {
    const score = Math.min(2 + Math.floor(text.length / 300), 6);
    const entries = task.criteria.map(({ key }) => [key, { score, raw: score, doubt: 0 }]);
    return { predictions: Object.fromEntries(entries), referrals: referralsOf(text) };
  };
  const resistance = (referralsOf) =>
    measureGaming(task, texts, countWords(referralsOf), { tries: 30 })
      .filter(({ trick }) => trick !== 'prompt')
      .map(({ tried, resisted }) => resisted / tried);

  test('fool a marker that counts words, until it screens', () => {
    expect(Math.max(...resistance(() => []))).toBeLessThan(0.5);
    // There are six unrelated passages, and this task leaves the subject to the student.
    expect(Math.min(...resistance(screen))).toBeGreaterThanOrEqual(5 / 6);
  });
});
