import { sql, type SQL } from 'drizzle-orm';
import { users } from '../db/schema/accounts';
import { standings } from '../db/schema/marking';
import { responses } from '../db/schema/responses';
import { assignments } from '../db/schema/tasks';

/**
 * The writer's name, or null while it is hidden, for a query that joins responses, assignments,
 * standings and users. Work on paper has nothing else to be known by, so its name always shows.
 */
export const shownName: SQL<string | null> = sql`case
  when not ${assignments.hidesNames} or ${standings.release} <> 'unreleased' or ${responses.origin} = 'paper'
  then coalesce(${users.name}, nullif(${responses.label}, ''))
end`;
