import type { Bag } from '../features/source';
import { rowsInBand, type Block } from './blocks';
import { emptyRows, emptyTriangle, fillGram, triangleIn, type Triangle } from './matrix';

/** Writes some rows of a Gram matrix. It writes only final values, so two threads may overlap. */
type Filler = (gram: Triangle, from: number, to: number) => void;

const [free, taken, done] = [0, 1, 2];

/** Lists the texts that hold each place, so that only pairs that share one cost anything. */
function sparseFiller(bags: Bag[], size: number): Filler {
  const starts = new Int32Array(size + 1);
  for (const { places } of bags) for (const place of places) starts[place + 1]++;
  for (let place = 0; place < size; place++) starts[place + 1] += starts[place];
  const ends = starts.slice();
  const holders = new Int32Array(starts[size]);
  const amounts = new Float32Array(starts[size]);
  bags.forEach(({ places, values }, text) => {
    for (let at = 0; at < places.length; at++) {
      holders[ends[places[at]]] = text;
      amounts[ends[places[at]]++] = values[at];
    }
  });

  const sums = new Float64Array(bags.length);
  const sumRow = (text: number): void => {
    const { places, values } = bags[text];
    for (let at = 0; at < places.length; at++) {
      const value = values[at];
      // A place's holders are in rising order, and this text is among them.
      for (let other = starts[places[at]], holder = -1; holder < text; other++) {
        holder = holders[other];
        sums[holder] += value * amounts[other];
      }
    }
  };
  return (gram, from, to) => {
    for (let text = from; text < to; text++) {
      sums.fill(0);
      sumRow(text);
      gram[text].set(sums.subarray(0, text + 1));
    }
  };
}

function denseFiller(bags: Bag[], size: number): Filler {
  const rows = emptyRows(bags.length, size);
  bags.forEach(({ values }, at) => rows[at].set(values));
  return (gram, from, to) => fillGram(gram, rows, from, to);
}

function fillerFor({ size, isDense }: Block, bags: Bag[]): Filler {
  return (isDense ? denseFiller : sparseFiller)(bags, size);
}

/**
 * Takes the bands that no thread has begun, then does again any that another has not finished. So no
 * thread ever waits for one that may have been lost.
 */
export function wholeGram(block: Block): Triangle | undefined {
  if (!block.shared) return undefined;
  const { cells, bands } = block.shared;
  const gram = triangleIn(cells, block.bags.length);
  let fill: Filler | undefined;
  for (const wanted of [free, taken]) {
    for (let band = bands.length - 1; band >= 0; band--) {
      if (Atomics.compareExchange(bands, band, wanted, taken) !== wanted) continue;
      fill ??= fillerFor(block, block.bags);
      fill(gram, band * rowsInBand, Math.min((band + 1) * rowsInBand, gram.length));
      Atomics.store(bands, band, done);
    }
  }
  return gram;
}

/** The dot products among some of a block's texts, given in rising order. It must not be written to. */
export function gramAmong(block: Block, texts: number[]): Triangle {
  const whole = wholeGram(block);
  if (whole?.length === texts.length) return whole;

  const part = emptyTriangle(texts.length);
  if (!whole) {
    const bags = texts.map((text) => block.bags[text]);
    fillerFor(block, bags)(part, 0, texts.length);
    return part;
  }
  for (let i = 0; i < texts.length; i++) {
    const [from, to] = [whole[texts[i]], part[i]];
    for (let j = 0; j <= i; j++) to[j] = from[texts[j]];
  }
  return part;
}
