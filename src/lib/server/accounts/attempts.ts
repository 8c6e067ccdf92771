import { InputError } from '#lib/input-error.ts';
import { log } from '../log';
import { hashToken } from './sessions';

/** Wrong guesses allowed in one period. */
export const attemptLimits = {
  minutes: 15,
  atNameFromAddress: 10,
  atName: 50,
  /** A whole school may share an address, so passing this never stops a first try at a name. */
  fromAddress: 300,
  atNameFromSuspectAddress: 3
} as const;

/** Oldest first, as every period is as long as any other. */
const tallies = new Map<string, { count: number; endsAt: number }>();

function tally(...parts: string[]): { count: number } {
  for (const [key, { endsAt }] of tallies) {
    if (endsAt > Date.now()) break;
    tallies.delete(key);
  }
  const key = hashToken(JSON.stringify(parts));
  const endsAt = Date.now() + attemptLimits.minutes * 60_000;
  return tallies.getOrInsert(key, { count: 0, endsAt });
}

/** Counts a guess before it is checked, so that many sent at once all count. */
function spend(
  address: string,
  allowances: [spent: { count: number }, limit: number][]
): () => void {
  if (allowances.some(([{ count }, limit]) => count >= limit)) {
    log.warn({ address }, 'Too many wrong tries');
    throw new InputError(
      `There have been too many wrong tries. Wait ${attemptLimits.minutes} minutes, or ask for a new password.`
    );
  }
  for (const [spent] of allowances) spent.count++;
  return () => allowances.forEach(([spent]) => spent.count--);
}

/** Refuses a guess at a password that is over a limit. Call what it returns if the guess was right. */
export function attemptPassword(name: string, address: string): () => void {
  const fromAddress = tally('address', address);
  const isSuspect = fromAddress.count >= attemptLimits.fromAddress;
  return spend(address, [
    [fromAddress, Infinity],
    [tally('name', name), attemptLimits.atName],
    [
      tally('pair', name, address),
      isSuspect ? attemptLimits.atNameFromSuspectAddress : attemptLimits.atNameFromAddress
    ]
  ]);
}

export function attemptJoinCode(address: string): () => void {
  return spend(address, [[tally('code', address), attemptLimits.fromAddress]]);
}
