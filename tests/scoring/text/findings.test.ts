import { describe, expect, it } from 'vitest';
import { applyFixes } from '../../../src/lib/scoring/feedback/fixes';
import { findingKinds } from '../../../src/lib/scoring/text/findings/kinds';
import { parseText } from '../../../src/lib/scoring/text/parse';

const mendable = [
  ['spelling', 'We saw a beautifull bird.', 'We saw a beautiful bird.'],
  ['spacing', 'I like it alot.', 'I like it a lot.'],
  ['spacing', 'I did it my self.', 'I did it myself.'],
  ['confusion', 'Their is a dog outside.', 'There is a dog outside.'],
  ['confusion', 'She is better then me.', 'She is better than me.'],
  ['confusion', 'We could of won.', 'We could have won.'],
  ['confusion', "The cat has it's own bed.", 'The cat has its own bed.'],
  ['apostrophe', 'We dont mind.', "We don't mind."],
  ['apostrophe', 'We went to my moms house.', "We went to my mom's house."],
  ['sentence-capital', 'It rained. we left.', 'It rained. We left.'],
  ['name-capital', 'Today i learned some english.', 'Today I learned some English.'],
  ['stray-capital', 'We left because It was late.', 'We left because it was late.'],
  [
    'end-mark',
    'We walked all the way home through the cold rain',
    'We walked all the way home through the cold rain.'
  ],
  ['opening-comma', 'When we got to the beach we swam.', 'When we got to the beach, we swam.'],
  ['opening-comma', 'However we lost the game.', 'However, we lost the game.'],
  ['mark-spacing', 'It was late ,so we left.', 'It was late, so we left.'],
  ['run-on', 'We went to the park it was closed.', 'We went to the park. It was closed.'],
  ['comma-splice', 'The shop was shut, we went home.', 'The shop was shut. We went home.'],
  ['agreement', 'He have a bike.', 'He has a bike.'],
  ['agreement', "She don't like it.", "She doesn't like it."],
  ['agreement', 'The students likes music.', 'The students like music.'],
  [
    'tense',
    'We ran outside. It was dark. I fell and he grab my arm.',
    'We ran outside. It was dark. I fell and he grabbed my arm.'
  ],
  ['verb-form', 'She can goes home.', 'She can go home.'],
  ['verb-form', 'They have went home.', 'They have gone home.'],
  ['verb-form', 'I want learn more.', 'I want to learn more.'],
  ['number', 'I have many friend.', 'I have many friends.'],
  ['number', 'We got a good books.', 'We got a good book.'],
  ['article', 'I ate a apple.', 'I ate an apple.'],
  ['article', 'It is good idea.', 'It is a good idea.'],
  ['missing-word', 'I listen music.', 'I listen to music.'],
  ['extra-word', 'We saw the the film.', 'We saw the film.'],
  ['extra-word', 'This is more better.', 'This is better.'],
  ['pronoun', 'My dad and me went out.', 'My dad and I went out.'],
  ['word-choice', 'It depends of the weather.', 'It depends on the weather.']
];
const others = [
  ['fragment', 'We stayed in. Because it was raining.', 'Because it was raining.'],
  ['fragment', 'A very tall tree in the garden.', 'A very tall tree in the garden.'],
  ['quotation', 'She said, "Come here.', '"']
];

describe('findings', () => {
  it.each(mendable)('mends a slip of %s in "%s"', (kind, text, mended) => {
    const { findings } = parseText(text);
    expect(new Set(findings.map((finding) => finding.kind))).toEqual(new Set([kind]));
    expect(applyFixes(text, findings)).toBe(mended);
    expect(parseText(mended).findings).toEqual([]);
  });

  it.each(others)('points at a slip of %s in "%s"', (kind, text, words) => {
    const start = text.indexOf(words);
    expect(parseText(text).findings).toEqual([{ kind, start, end: start + words.length }]);
  });

  it('has an example above of every kind', () => {
    expect(new Set([...mendable, ...others].map(([kind]) => kind))).toEqual(
      new Set(Object.keys(findingKinds))
    );
  });

  it.each([
    'I think it is the best book I have ever read.',
    'If I were you, I would wait an hour at a university.',
    'The box of apples is heavy, and my brother and I were tired.',
    'Does she know where they are?',
    '"We should go," she said, "before it gets dark."',
    'Playing games makes him happy.',
    'She had had enough, so she let him go.',
    'The day we met, it was snowing.',
    'As the weeks went by, I felt better.',
    'She cannot speak, and at first we just smiled.',
    "I'd been making sure it was preordered.",
    'One of the boys who live here has a dog.',
    'Dear Sir,\n\nThank you for your letter.\n\nYours faithfully,\nAmara'
  ])('finds nothing in "%s"', (text) => expect(parseText(text).findings).toEqual([]));
});
