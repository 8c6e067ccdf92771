import { randomUUID } from 'node:crypto';

const patienceMinutes = 60;
const mostHeld = 20;

/** Who uploaded it, and for which class or assignment. */
export type Holder = [userId: number, targetId: number];

export interface WaitingRoom<Held> {
  /** Takes the place of the holder's earlier upload, and gives the ticket that finds this one. */
  hold: (holder: Holder, held: Held) => string;
  find: (holder: Holder, ticket: string | null) => Held | undefined;
  drop: (holder: Holder) => void;
}

const emptiers: (() => void)[] = [];

/** For erasure: any upload that is waiting may hold the student's work. */
export function dropAllWaiting(): void {
  for (const empty of emptiers) empty();
}

/** Keeps uploads in memory while a person looks them over, so that nothing unconfirmed is stored. */
export function waitingRoom<Held>(): WaitingRoom<Held> {
  const waiting = new Map<string, { ticket: string; held: Held; timer: NodeJS.Timeout }>();
  const drop = (key: string): void => {
    clearTimeout(waiting.get(key)?.timer);
    waiting.delete(key);
  };
  emptiers.push(() => [...waiting.keys()].forEach(drop));
  return {
    hold(holder, held) {
      const [key, ticket] = [holder.join(), randomUUID()];
      drop(key);
      if (waiting.size >= mostHeld) drop([...waiting.keys()][0]);
      const timer = setTimeout(() => drop(key), patienceMinutes * 60_000).unref();
      waiting.set(key, { ticket, held, timer });
      return ticket;
    },
    find(holder, ticket) {
      const found = waiting.get(holder.join());
      return found?.ticket === ticket ? found.held : undefined;
    },
    drop: (holder) => drop(holder.join())
  };
}
