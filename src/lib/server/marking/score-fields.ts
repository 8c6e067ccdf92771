import { z } from 'zod';

/** A form's `scores.KEY` fields. An empty one is a criterion that was left alone, never a zero. */
export const scoreFields = z
  .record(z.string(), z.string())
  .default({})
  .transform((fields) =>
    Object.fromEntries(
      Object.entries(fields).flatMap(([key, value]) => (value.trim() ? [[key, Number(value)]] : []))
    )
  );
