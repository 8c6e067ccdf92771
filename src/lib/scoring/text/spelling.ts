import { frequencyRank, lexiconTable, lookUp, wordAtRank } from './lexicon';
import { remember } from './remember';
import { soundKey } from './sound';
import { hashWord } from './table-file';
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
  themselfs:themselves planing:planning loosing:losing
`);

const isVowel = Uint8Array.from({ length: 128 }, (_, code) =>
  Number('aeiouy'.includes(String.fromCharCode(code)))
);
const rowLength = longestWord + 6;
const costs = new Int32Array(rowLength * rowLength);

/** What it costs to add or drop a letter: least for a double, then for a vowel. */
function letterCost(word: string, at: number): number {
  const code = word.charCodeAt(at);
  if (at > 0 && code === word.charCodeAt(at - 1)) return 4;
  return isVowel[code] ? 7 : 10;
}

/** Edit distance in tenths, in which the slips that children often make are cheap. */
function slipCost(written: string, meant: string): number {
  for (let column = 0; column <= meant.length; column++) costs[column] = column * 11;
  for (let row = 1; row <= written.length; row++) {
    const letter = written.charCodeAt(row - 1);
    const extra = letterCost(written, row - 1) + 1;
    costs[row * rowLength] = row * 12;
    for (let column = 1, at = row * rowLength + 1; column <= meant.length; column++, at++) {
      const other = meant.charCodeAt(column - 1);
      const change = letter === other ? 0 : isVowel[letter] && isVowel[other] ? 7 : 12;
      let cost = Math.min(
        costs[at - rowLength - 1] + change,
        costs[at - rowLength] + extra,
        costs[at - 1] + letterCost(meant, column - 1) - 1
      );
      const isSwap =
        row > 1 &&
        column > 1 &&
        letter === meant.charCodeAt(column - 2) &&
        other === written.charCodeAt(row - 2);
      if (isSwap) cost = Math.min(cost, costs[at - 2 * rowLength - 2] + 7);
      costs[at] = cost;
    }
  }
  return costs[written.length * rowLength + meant.length];
}

const rarityCost = (rank: number): number => 1.5 * Math.log(rank + 100);

function nearestWord(word: string): { word: string; cost: number } {
  const { starts, ranks } = index();
  const sound = soundKey(word);
  const dearest = Math.min(6 + 2.6 * word.length, 28);
  const best = { word, cost: Infinity };
  const tried = new Set<number>();
  const search = (hash: number) => {
    const bucket = hash % (starts.length - 1);
    for (let at = starts[bucket]; at < starts[bucket + 1]; at++) {
      const rank = ranks[at];
      // Buckets are in order of rank, and no slip with all its allowances costs less than -4.
      if (rarityCost(rank) - 4 > best.cost) return;
      if (tried.has(rank)) continue;
      tried.add(rank);
      const meant = wordAtRank(rank);
      if (Math.abs(meant.length - word.length) > 3) continue;
      const slip = slipCost(word, meant) + (meant[0] === word[0] ? 0 : 4);
      if (slip - 5 > dearest || slip + rarityCost(rank) - 7 > best.cost) continue;
      const heard = slip - (soundKey(meant) === sound ? 4 : 0);
      const cost = heard + rarityCost(rank) - (lookUp(meant).isEasy ? 2.5 : 0);
      if (heard <= dearest && cost < best.cost) Object.assign(best, { word: meant, cost });
    }
  };
  for (let skip = -1; skip < word.length; skip++) search(hashWord(word, skip));
  search(hashWord(`#${sound}`));
  if (best.cost < 22 || word.length < 6) return best;
  for (let skip = 1; skip < word.length; skip++) {
    for (let other = skip + 1; other < word.length; other++) search(hashWord(word, skip, other));
  }
  return best;
}

/** Two words run together, as in "infront". */
function nearestPair(word: string): { word: string; cost: number } {
  const best = { word, cost: Infinity };
  const rankOf = (part: string) => {
    const rank = frequencyRank(part) ?? Infinity;
    return rank < (part.length < 3 ? 200 : 8000) && lookUp(part).isSpelt ? rank : Infinity;
  };
  for (let at = 2; at < word.length - 1; at++) {
    const firstRank = rankOf(word.slice(0, at));
    if (firstRank === Infinity) continue;
    const cost = 5 + rarityCost(firstRank) + rarityCost(rankOf(word.slice(at)));
    if (cost < best.cost)
      Object.assign(best, { word: `${word.slice(0, at)} ${word.slice(at)}`, cost });
  }
  return best;
}

export function isKnownSlip(word: string): boolean {
  return knownSlips.has(word);
}

/** The word, or two words, most likely meant by a lower-case misspelling; itself if none is near. */
export const correctSpelling: (word: string) => string = remember((word) => {
  const known = knownSlips.get(word);
  if (known) return known;
  if (word.length < 2 || word.length > longestWord || !/^[a-z']+$/.test(word)) return word;
  const [single, pair] = [nearestWord(word), nearestPair(word)];
  return pair.cost < single.cost ? pair.word : single.word;
});
