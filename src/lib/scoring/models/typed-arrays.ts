import { z, type ZodType } from 'zod';

/** Schemas for the typed arrays in a marker file. */

export const integersSchema: ZodType<Int32Array> = z.instanceof(Int32Array);

export const floatsSchema: ZodType<Float32Array> = z
  .instanceof(Float32Array)
  .refine((values) => values.every(Number.isFinite));
