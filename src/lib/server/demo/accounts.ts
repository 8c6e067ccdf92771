import { eq } from 'drizzle-orm';
import { findSchool } from '../accounts/school';
import { db } from '../db';
import { users, type User } from '../db/schema/accounts';

/** The sample people who can be signed in as with one click. None has a password. */
const offered = [
  { username: 'teacher', as: 'teacher', about: 'Marks Year 8, and has hired and fired markers' },
  { username: 'head', as: 'head', about: 'Oversees the department’s markers' },
  { username: 'student', as: 'student', about: 'Has a mark from an AI, and has appealed it' },
  { username: 'colleague', as: 'second teacher', about: 'Second-marks, and reviews appeals' }
];

export function demoAccounts(): ((typeof offered)[number] & Pick<User, 'id' | 'name'>)[] {
  if (!process.env.MARKROOM_DEMO || !findSchool()?.isDemo) return [];
  return offered.flatMap((account) => {
    const user = db.select().from(users).where(eq(users.username, account.username)).get();
    return user ? [{ ...account, id: user.id, name: user.name }] : [];
  });
}
