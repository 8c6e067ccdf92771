import { z } from 'zod';
import type { Analysis } from '../../indices/types';
import { perObject } from '../../text/remember';
import { floatsSchema, integersSchema } from '../typed-arrays';
import type { Cutter } from './cutters';
import type { Bag, Feature, WordingSource } from './source';
import { countTerms } from './term-counts';
import { TermTable } from './term-table';

/** Terms are kept only as hashes. `rarity` is each one's inverse document frequency. */
interface Vocabulary {
  terms: Int32Array;
  rarity: Float32Array;
  /** The rarity of a term that is not listed. */
  unlisted: number;
}

const mostTerms = 60_000;
/** Among this few texts, even a term seen once is worth a weight. */
const fewTexts = 200;

interface Lookup {
  table: TermTable;
  /** How often each term occurs in the text being read. All 0 between texts. */
  counts: Int32Array;
}

/** By a measured bag's places: each term's place, then the first and last tokens that it covers. */
const occurrences = new WeakMap<Int32Array, number[]>();

const lookupOf = perObject(({ terms }: Vocabulary): Lookup => ({
  table: new TermTable(terms),
  counts: new Int32Array(terms.length)
}));

/** A term counts once however often it occurs, so that repeating a passage gains nothing. */
function bagOf({ rarity, unlisted }: Vocabulary, places: Int32Array, others: number): Bag {
  let square = others * unlisted ** 2;
  for (let at = 0; at < places.length; at++) square += rarity[places[at]] ** 2;
  const values = new Float32Array(places.length);
  const length = Math.sqrt(square);
  for (let at = 0; at < places.length; at++) values[at] = rarity[places[at]] / length;
  return { places, values };
}

function learnVocabulary(cut: Cutter, texts: Analysis[]): { state: Vocabulary; bags: Bag[] } {
  const { terms, holders, held } = countTerms(cut, texts);
  let fewestHolders = texts.length > fewTexts ? 2 : 1;
  let listed = holders.map((_, number) => number);
  do listed = listed.filter((number) => holders[number] >= fewestHolders);
  while (listed.length > mostTerms && fewestHolders++);

  const rarityOf = (count: number): number => 1 + Math.log((texts.length + 1) / (count + 1));
  const state = {
    terms: Int32Array.from(listed, (number) => terms[number]),
    rarity: Float32Array.from(listed, (number) => rarityOf(holders[number])),
    unlisted: rarityOf(1)
  };
  const placeOf = new Int32Array(holders.length).fill(-1);
  listed.forEach((number, place) => (placeOf[number] = place));
  const bags = held.map((numbers) => {
    let count = 0;
    for (const number of numbers) if (placeOf[number] >= 0) numbers[count++] = placeOf[number];
    return bagOf(state, numbers.slice(0, count), numbers.length - count);
  });
  return { state, bags };
}

/** Written over for each text, as lists that grow afresh took most of the time. */
const [seenPlaces, seenTerms]: number[][] = [[], []];

function measureTerms(cut: Cutter, vocabulary: Vocabulary, analysis: Analysis): Bag {
  const { table, counts } = lookupOf(vocabulary);
  const others = new Set<number>();
  let placeCount = 0;
  let end = 0;
  cut(analysis, (term, first, last) => {
    const place = table.find(term);
    if (place < 0) return void others.add(term);
    if (counts[place]++ === 0) seenPlaces[placeCount++] = place;
    seenTerms[end++] = place;
    seenTerms[end++] = first;
    seenTerms[end++] = last;
  });
  const places = new Int32Array(placeCount);
  for (let at = 0; at < placeCount; at++) counts[(places[at] = seenPlaces[at])] = 0;
  occurrences.set(places, seenTerms.slice(0, end));
  return bagOf(vocabulary, places, others.size);
}

/** A wording source with a place for each term that recurs among the task's texts. */
export function phraseSource(feature: Feature, cut: Cutter): WordingSource<Vocabulary> {
  return {
    feature,
    stateSchema: z
      .object({ terms: integersSchema, rarity: floatsSchema, unlisted: z.number() })
      .refine(({ terms, rarity }) => terms.length === rarity.length),
    fit: (_, texts) => learnVocabulary(cut, texts),
    size: ({ terms }) => terms.length,
    measure: (vocabulary, analysis) => measureTerms(cut, vocabulary, analysis),
    apportioner(vocabulary, _, { places, values }) {
      const found = occurrences.get(places)!;
      const { counts } = lookupOf(vocabulary);
      for (let at = 0; at < found.length; at += 3) counts[found[at]]++;
      const perRarity = places.length > 0 ? values[0] / vocabulary.rarity[places[0]] : 0;
      const shares = new Float64Array(found.length / 3);
      for (let at = 0; at < shares.length; at++) {
        const place = found[3 * at];
        const tokens = found[3 * at + 2] - found[3 * at + 1] + 1;
        shares[at] = (perRarity * vocabulary.rarity[place]) / counts[place] / tokens;
      }
      for (let at = 0; at < places.length; at++) counts[places[at]] = 0;
      return (weights, amounts) => {
        for (let at = 0; at < shares.length; at++) {
          const amount = shares[at] * weights[found[3 * at]];
          const last = found[3 * at + 2];
          for (let token = found[3 * at + 1]; token <= last; token++) amounts[token] += amount;
        }
      };
    }
  };
}
