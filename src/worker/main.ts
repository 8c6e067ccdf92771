import type { MessagePort } from 'node:worker_threads';
import { InputError } from '../lib/input-error';
import { works, type Progress } from './works';

export type { Progress };
export type WorkName = keyof typeof works;
export type InputOf<Name extends WorkName> = Parameters<(typeof works)[Name]>[0];
export type OutputOf<Name extends WorkName> = Awaited<ReturnType<(typeof works)[Name]>>;

/** An error's class is lost between threads, so a refusal travels as a value. */
export type Outcome = { output: unknown } | { refusal: string };

export default async function run(order: {
  name: WorkName;
  input: never;
  port: MessagePort;
}): Promise<Outcome> {
  const { name, input, port } = order;
  try {
    return { output: await works[name](input, (share, step) => port.postMessage([share, step])) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  } finally {
    port.close();
  }
}
