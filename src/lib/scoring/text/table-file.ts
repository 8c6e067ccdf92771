/** The lexicon's files hold named columns of numbers that can be used without parsing. */
const columnTypes = { Int8Array, Uint8Array, Uint16Array, Uint32Array };

export type Column = Int8Array | Uint8Array | Uint16Array | Uint32Array;
type Header = [name: string, type: keyof typeof columnTypes, length: number][];

const aligned = (offset: number): number => Math.ceil(offset / 4) * 4;

export function encodeTable(columns: Record<string, Column>): Buffer {
  const header = Object.entries(columns).map(([name, column]) => [
    name,
    column.constructor.name,
    column.length
  ]);
  const parts = [
    Buffer.from(`${JSON.stringify(header)}\n`),
    ...Object.values(columns).map((column) =>
      Buffer.from(column.buffer, column.byteOffset, column.byteLength)
    )
  ];
  return Buffer.concat(parts.map((part) => Buffer.concat([part], aligned(part.length))));
}

export function decodeTable<Name extends string>(bytes: Buffer): Record<Name, Column> {
  const headerLength = bytes.indexOf('\n') + 1;
  const header: Header = JSON.parse(bytes.toString('latin1', 0, headerLength));
  const columns: Record<string, Column> = {};
  let offset = bytes.byteOffset + aligned(headerLength);
  for (const [name, type, length] of header) {
    columns[name] = new columnTypes[type](bytes.buffer as ArrayBuffer, offset, length);
    offset += aligned(columns[name].byteLength);
  }
  return columns;
}

/** FNV-1a, leaving out the letters at up to two positions. */
export function hashWord(word: string, skip = -1, alsoSkip = -1): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < word.length; at++) {
    if (at !== skip && at !== alsoSkip) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  }
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}

/** The bits of the word table's `traits` column. */
export const traitBits = {
  spelt: 1,
  name: 2,
  easy: 4,
  early: 8,
  concrete: 32,
  vowelSound: 64
} as const;

export const vectorSize = 100;

/** One number for two ranks, or 0 when either word is unknown or too rare to be in a listed pair. */
export function pairKey(first: number, second: number): number {
  return first && second && (first | second) < 65_536 ? ((first << 16) | second) >>> 0 : 0;
}

/** Where a pair's key is in a table of 2^19 slots, or else the free slot where it would go. */
export function pairSlot(keys: Column, key: number): number {
  let slot = Math.imul(key, 0x9e3779b1) >>> 13;
  while (keys[slot] && keys[slot] !== key) slot = (slot + 1) & (keys.length - 1);
  return slot;
}
