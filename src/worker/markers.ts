import type { Marker } from '../lib/scoring/models/marker';
import { decodeMarker } from '../lib/scoring/models/marker-file';

export interface MarkerFile {
  markerId: number;
  bytes: Uint8Array;
}

const mostOpen = 8;
const opened = new Map<number, Marker>();

/** A marker never changes, so the last few are kept decoded. */
export async function openMarker({ markerId, bytes }: MarkerFile): Promise<Marker> {
  const marker = opened.get(markerId) ?? (await decodeMarker(bytes));
  opened.delete(markerId);
  opened.set(markerId, marker);
  if (opened.size > mostOpen) opened.delete(opened.keys().next().value!);
  return marker;
}
