import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { InputError } from '../../input-error';
import { limits } from '../../limits';
import { indexSetVersion } from '../indices/analyse';
import type { Marker } from './marker';
import { parseMarker } from './marker-schema';

const formatName = 'markroom-marker';
const formatVersion = 1;

const headerSchema = z.object({
  format: z.literal(formatName),
  version: z.int(),
  marker: z.looseObject({ indexSetVersion: z.string() })
});

const arrayTypes = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array
};

function packArray(_: string, value: unknown): unknown {
  if (!ArrayBuffer.isView(value)) return value;
  const bytes = Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  return { $array: value.constructor.name, base64: bytes.toString('base64') };
}

/** Changes parsed JSON in place, which is several times as fast as a reviver. */
function unpackArrays(value: unknown): unknown {
  if (!(value instanceof Object)) return value;
  if ('$array' in value && 'base64' in value) {
    const [, type] = Object.entries(arrayTypes).find(([name]) => name === value.$array) ?? [];
    if (!type) throw new Error(`"${value.$array}" is not a type of array.`);
    return new type(new Uint8Array(Buffer.from(String(value.base64), 'base64')).buffer);
  }
  const parts = value as Record<string, unknown>;
  for (const key of Object.keys(parts)) parts[key] = unpackArrays(parts[key]);
  return parts;
}

/** Gzipped JSON, with typed arrays in base 64. Gzip's checksum shows up any damage. */
export function encodeMarker(marker: Marker): Uint8Array {
  const json = JSON.stringify({ format: formatName, version: formatVersion, marker }, packArray);
  return new Uint8Array(gzipSync(json, { level: 1 }));
}

function readHeader(bytes: Uint8Array): z.output<typeof headerSchema> {
  try {
    const json = gunzipSync(bytes, { maxOutputLength: limits.unpackedBytes }).toString();
    return headerSchema.parse(unpackArrays(JSON.parse(json)));
  } catch (cause) {
    throw new InputError('This is not a marker file, or it is damaged.', { cause });
  }
}

/** Refuses a file that this version of Markroom could misread. */
export async function decodeMarker(bytes: Uint8Array): Promise<Marker> {
  const { version, marker } = readHeader(bytes);
  if (version > formatVersion) {
    throw new InputError('This marker was made by a newer Markroom. Upgrade to use it.');
  }
  if (marker.indexSetVersion !== indexSetVersion) {
    throw new InputError(
      `This marker needs version ${marker.indexSetVersion} of the indices, and this Markroom has version ${indexSetVersion}. Train it again.`
    );
  }
  try {
    return parseMarker(marker);
  } catch (cause) {
    throw new InputError('This marker file is damaged. Train the marker again.', { cause });
  }
}
