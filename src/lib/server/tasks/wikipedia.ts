import { z } from 'zod';
import { InputError } from '../../input-error';
import type { Task } from '../../scoring/task';

type Reading = Task['readings'][number];

const articlesPerPhrase = 2;
const patience = 10_000;

/** `query` is left out when a search finds nothing. A refusal comes with status 200 and `error`. */
const replySchema = z.object({
  error: z.object({ info: z.string() }).optional(),
  query: z
    .object({
      pages: z.array(
        z.object({ title: z.string(), index: z.number(), extract: z.string().default('') })
      )
    })
    .default({ pages: [] })
});

async function search(phrase: string, apiAddress: string): Promise<Reading[]> {
  const query = new URLSearchParams({
    action: 'query',
    format: 'json',
    formatversion: '2',
    generator: 'search',
    gsrsearch: phrase,
    gsrlimit: String(articlesPerPhrase),
    prop: 'extracts',
    // The API gives extracts for several pages at once only when they are introductions.
    exintro: '1',
    explaintext: '1'
  });
  const response = await fetch(`${apiAddress}?${query}`, {
    headers: { 'user-agent': 'Markroom (self-hosted marking tool; reading fetched for a teacher)' },
    redirect: 'error',
    signal: AbortSignal.timeout(patience)
  }).catch((cause) => {
    throw new InputError(
      'Wikipedia could not be reached. This server may be offline: you can paste in reading of your own instead.',
      { cause }
    );
  });
  const reply = replySchema.safeParse(await response.json().catch(() => undefined));
  if (!response.ok || !reply.success) {
    throw new InputError(
      `Wikipedia gave no usable answer (status ${response.status}). Try again later, or ask whether the school's network blocks it.`
    );
  }
  if (reply.data.error) throw new InputError(`Wikipedia refused: ${reply.data.error.info}`);
  return reply.data.query.pages
    .sort((first, second) => first.index - second.index)
    .map(({ title, extract }) => ({
      title: `${title} (Wikipedia, CC BY-SA)`,
      text: extract.trim()
    }))
    .filter(({ text }) => text !== '');
}

/**
 * The introductions of the articles that best match some key phrases. Nothing is sent but the
 * phrases, one request at a time, as Wikipedia asks of its clients.
 */
export async function fetchReadings(keyPhrases: string[], apiAddress: string): Promise<Reading[]> {
  if (keyPhrases.length === 0) {
    throw new InputError('The question has no key phrases to look up. Write the question first.');
  }
  const readings = new Map<string, Reading>();
  for (const phrase of keyPhrases) {
    for (const reading of await search(phrase, apiAddress)) readings.set(reading.title, reading);
  }
  return [...readings.values()];
}
