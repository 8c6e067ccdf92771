import { frequencyRank, lexiconTable, lookUp, wordAtRank } from './lexicon';
import { pairStrength } from './pairs';
import { remember } from './remember';
import { soundKey } from './sound';
import { hashWord } from './table-file';
import type { Token } from './types';
import { wordMap } from './word-list';

const index = lexiconTable<'starts' | 'ranks'>('spelling.bin');
const longestWord = 24;

/** Slips that distance would get wrong, and those that happen to be rare words. */
const knownSlips = wordMap(`
  dont:don't doesnt:doesn't didnt:didn't isnt:isn't wasnt:wasn't arent:aren't werent:weren't
  cant:can't wont:won't couldnt:couldn't wouldnt:wouldn't shouldnt:shouldn't havent:haven't
  hasnt:hasn't hadnt:hadn't im:i'm ive:i've youre:you're youll:you'll youve:you've youd:you'd
  theyre:they're theyll:they'll theyve:they've theyd:they'd thats:that's whats:what's hes:he's
  shes:she's theres:there's heres:here's weve:we've wouldve:would've couldve:could've
  shouldve:should've itll:it'll aint:ain't dosent:doesn't dosnt:doesn't dident:didn't din't:didn't
  alot:a_lot alittle:a_little noone:no_one wen:when wether:whether wich:which thru:through
  tho:though cuz:because becuz:because u:you ur:your teh:the wat:what wuz:was sed:said whit:with
  thier:their ther:there ment:meant wold:would cud:could shold:should thay:they untill:until
  childs:children mans:men womans:women tought:thought frist:first nite:night
  goed:went runned:ran buyed:bought catched:caught teached:taught thinked:thought eated:ate
  maked:made taked:took gived:gave knowed:knew telled:told bringed:brought choosed:chose
  payed:paid sayed:said feeled:felt finded:found keeped:kept leaved:left speaked:spoke
  writed:wrote hurted:hurt putted:put spended:spent losed:lost growed:grew throwed:threw
  drived:drove falled:fell gooder:better hisself:himself theirselves:themselves
  themselfs:themselves planing:planning loosing:losing informations:information knowledges:knowledge
  arnt:aren't wasent:wasn't wernt:weren't couldent:couldn't wouldent:wouldn't ect:etc gona:gonna
  mins:minutes
`);

const isVowel = Uint8Array.from({ length: 128 }, (_, code) =>
  Number('aeiouy'.includes(String.fromCharCode(code)))
);
const rowLength = longestWord + 6;
const costs = new Int32Array(rowLength * rowLength);
/** By column: each letter of the word that may be meant, and the cost of having left it out. */
const [meantLetters, lackCosts] = [new Int32Array(rowLength), new Int32Array(rowLength)];

/** What it costs to add or drop a letter: least for a double, then for a vowel. */
function letterCost(word: string, at: number): number {
  const code = word.charCodeAt(at);
  if (at > 0 && code === word.charCodeAt(at - 1)) return 4;
  return isVowel[code] ? 7 : 10;
}

/** Edit distance in tenths, in which the slips that children often make are cheap. */
function slipCost(written: string, meant: string): number {
  for (let column = 0; column <= meant.length; column++) costs[column] = column * 11;
  for (let at = 0; at < meant.length; at++) {
    meantLetters[at + 1] = meant.charCodeAt(at);
    lackCosts[at + 1] = letterCost(meant, at) - 1;
  }
  for (let row = 1; row <= written.length; row++) {
    const letter = written.charCodeAt(row - 1);
    const last = row > 1 ? written.charCodeAt(row - 2) : -1;
    const extra = letterCost(written, row - 1) + 1;
    costs[row * rowLength] = row * 12;
    for (let column = 1, at = row * rowLength + 1; column <= meant.length; column++, at++) {
      const other = meantLetters[column];
      const change = letter === other ? 0 : isVowel[letter] && isVowel[other] ? 7 : 12;
      let cost = Math.min(
        costs[at - rowLength - 1] + change,
        costs[at - rowLength] + extra,
        costs[at - 1] + lackCosts[column]
      );
      const isSwap = other === last && letter === meantLetters[column - 1];
      if (isSwap) cost = Math.min(cost, costs[at - 2 * rowLength - 2] + 7);
      costs[at] = cost;
    }
  }
  return costs[written.length * rowLength + meant.length];
}

const rarityCost = (rank: number): number => 2 * Math.log(rank + 100);
const soundOf = remember(soundKey);
/** How far behind the best a candidate may be and still win by its neighbours. */
const margin = 5;

interface Candidate {
  word: string;
  cost: number;
}

function nearWords(word: string): Candidate[] {
  const { starts, ranks } = index();
  const sound = soundKey(word);
  const dearest = Math.min(6 + 2.6 * word.length, 26);
  const candidates: Candidate[] = [];
  const tried = new Set<number>();
  let limit = Infinity;
  const search = (hash: number) => {
    const bucket = hash % (starts.length - 1);
    for (let at = starts[bucket]; at < starts[bucket + 1]; at++) {
      const rank = ranks[at];
      // Buckets are in order of rank, and no slip with all its allowances costs less than -5.
      if (rarityCost(rank) - 5 > limit) return;
      if (tried.size === tried.add(rank).size) continue;
      const meant = wordAtRank(rank);
      if (Math.abs(meant.length - word.length) > 3) continue;
      const slip = slipCost(word, meant) + (meant[0] === word[0] ? 0 : 3);
      if (slip - 5 > dearest || slip + rarityCost(rank) - 8 > limit) continue;
      const heard = slip - (soundOf(meant) === sound ? 5 : 0);
      const cost = heard + rarityCost(rank) - (lookUp(meant).isEasy ? 3 : 0);
      if (heard > dearest) continue;
      candidates.push({ word: meant, cost });
      limit = Math.min(limit, cost + margin);
    }
  };
  for (let skip = -1; skip < word.length; skip++) search(hashWord(word, skip));
  search(hashWord(`#${sound}`));
  if (limit < 26 + margin || word.length < 6) return candidates;
  for (let skip = 1; skip < word.length; skip++) {
    for (let other = skip + 1; other < word.length; other++) search(hashWord(word, skip, other));
  }
  return candidates;
}

/** Two words run together, as in "infront". */
function nearPairs(word: string): Candidate[] {
  const candidates: Candidate[] = [];
  for (let at = 2; at < word.length - 1; at++) {
    const halves = [word.slice(0, at), word.slice(at)];
    const isCommon = (half: string) =>
      (frequencyRank(half) ?? Infinity) < (half.length < 3 ? 200 : 8000) && lookUp(half).isSpelt;
    if (!halves.every(isCommon)) continue;
    const [first, second] = halves.map(lookUp);
    const cost =
      4 + rarityCost(first.rank) + rarityCost(second.rank) - 4 * pairStrength(first, second);
    candidates.push({ word: halves.join(' '), cost });
  }
  return candidates;
}

/** Endings and prefixes that were put on by the wrong rule. */
const misbuilt: [RegExp, string][] = [
  [/ys$/, 'ies'],
  [/yed$/, 'ied'],
  [/fe?s$/, 'ves'],
  [/^un/, 'im'],
  [/^un/, 'in'],
  [/^un/, 'dis']
];

export function isKnownSlip(word: string): boolean {
  return knownSlips.has(word);
}

/** Likeliest first. */
const candidatesFor = remember((word): Candidate[] => {
  const known =
    knownSlips.get(word.replace("'", '').replace(/ent$/, word.includes("'") ? 'nt' : 'ent')) ??
    knownSlips.get(word) ??
    misbuilt
      .filter(([wrong]) => wrong.test(word))
      .map(([wrong, right]) => word.replace(wrong, right))
      .find((built) => lookUp(built).isSpelt);
  if (known) return [{ word: known, cost: 0 }];
  if (word.length < 2 || word.length > longestWord || !/^[a-z']+$/.test(word)) return [];
  if (word.endsWith("'s")) {
    return candidatesFor(word.slice(0, -2))
      .slice(0, 1)
      .map((stem) => ({ ...stem, word: `${stem.word.split(' ').at(-1)}'s` }));
  }
  const all = [...nearWords(word), ...nearPairs(word)].sort(
    (first, second) => first.cost - second.cost
  );
  return all.filter(({ cost }) => cost < all[0].cost + margin).slice(0, 4);
});

/**
 * The word, or two words, most likely meant by a misspelling; itself if none is near. Among close
 * candidates it takes the one that sits best beside its neighbours.
 */
export function correctInContext({ corrected }: Token, before?: Token, after?: Token): string {
  let best = corrected;
  let leastCost = Infinity;
  for (const { word, cost } of candidatesFor(corrected)) {
    const entry = lookUp(word);
    const fit =
      (before ? pairStrength(before.entry, entry) : 0) +
      (after ? pairStrength(entry, after.entry) : 0);
    if (cost - 2.5 * fit >= leastCost) continue;
    best = word;
    leastCost = cost - 2.5 * fit;
  }
  return best;
}
