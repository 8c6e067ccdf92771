/** The fields that forms about accounts share. */
import { z } from 'zod';

export const nameField = z
  .string('Give a name.')
  .transform((name) => name.replace(/\s+/g, ' ').trim())
  .pipe(z.string().min(1, 'Give a name.').max(100, 'A name can have up to 100 characters.'));

export const emailField = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.email('That is not an e-mail address.').max(254));

/** It has no @, so it can never be taken for someone else's e-mail address. */
export const usernameField = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z0-9._-]{3,40}$/, 'A username has 3 to 40 letters, digits, dots or dashes.');

export const passwordField = z
  .string()
  .min(10, 'A password needs at least 10 characters. Three unrelated words make a good one.')
  .max(200, 'A password can have up to 200 characters.')
  .refine((password) => new Set(password).size >= 5, 'That password is too easy to guess.');

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en-GB', { timeZone }));
  } catch {
    return false;
  }
}

export const timeZoneField = z.string().refine(isTimeZone, 'Choose a time zone from the list.');

export const idField = z.coerce.number('Choose one from the list.').int().positive();

export const checkboxField = z.stringbool().default(false);

/** A field that may be left empty. */
export function orNothing<Value>(field: z.ZodType<Value, string>): z.ZodType<Value | null> {
  return z
    .string()
    .optional()
    .transform((value) => value?.trim() || null)
    .pipe(field.nullable());
}

export const positionFields = z.object({
  role: z.enum(['teacher', 'head'], 'Choose a role from the list.'),
  departmentId: idField,
  isAdministrator: checkboxField
});
