import { InputError } from '#lib/input-error.ts';
import { dirname } from 'node:path';
import { db } from '../db';
import { takeTurnToWrite, untilWritable } from '../db/turns';
import { openPool } from '../jobs/pool';
import { queueEvents } from '../jobs/queue';
import { choreNamed, type ChoreInput, type ChoreName, type ChoreOutput } from './list';
import type { ChoreOrder, ChoreOutcome } from './thread';

/** Fewer take under a tenth of a second, which is less than a thread takes to start. */
export const mostRowsInline = 500;

// A thread ends with its chore, or the next would pile its rows on top of the last one's garbage.
const pool = openPool<ChoreOrder, ChoreOutcome>('chores', { maxThreads: 2, idleTimeout: 0 });

async function onThread(name: ChoreName, input: never[]): Promise<unknown> {
  const outcome = await pool.run({ folder: dirname(db.$client.name), name, input });
  if ('output' in outcome) return outcome.output;
  const { failure } = outcome;
  if (failure.name === 'InputError') throw new InputError(failure.message);
  throw Object.assign(new Error(), failure);
}

async function dispatch(name: ChoreName, input: never[]): Promise<unknown> {
  const { run, rows, writes } = choreNamed(name);
  const isSmall = rows(...input) <= mostRowsInline;
  if (!writes) return isSmall ? run(...input) : onThread(name, input);
  if (isSmall) return untilWritable().then(() => run(...input));
  const output = await takeTurnToWrite(() => onThread(name, input));
  queueEvents.emit('change');
  return output;
}

/** Does a small chore here, and a large one on a thread with a connection of its own. */
export function doChore<Name extends ChoreName>(
  name: Name,
  ...input: ChoreInput<Name>
): Promise<ChoreOutput<Name>> {
  return dispatch(name, input as unknown as never[]) as Promise<ChoreOutput<Name>>;
}
