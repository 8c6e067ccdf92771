import { z } from 'zod';

export const filesSchema = z.object({
  // A file input with nothing chosen sends one file with no name.
  files: z
    .array(z.file(), 'Choose a file first.')
    .refine((files) => files.every(({ name }) => name), 'Choose a file first.')
});

/** The query of the preview that was confirmed. */
export const confirmationSchema = z.object({
  choices: z.string().transform((query) => new URLSearchParams(query))
});
