import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { InputError } from '../../../src/lib/input-error';
import { fetchReadings } from '../../../src/lib/server/tasks/wikipedia';

const articles = [
  { pageid: 1, title: 'Leaf', about: 'plant leaf', extract: 'A leaf is an organ.' },
  { pageid: 2, title: 'Plant', about: 'plant', extract: 'Plants are green.\n' },
  { pageid: 3, title: 'List of leaves', about: 'leaf', extract: '' }
];

/** Answers as MediaWiki's help for query+search and query+extracts describes. */
function mediaWiki(query: URLSearchParams) {
  const search = query.get('gsrsearch');
  if (query.get('action') !== 'query' || query.get('generator') !== 'search' || !search) {
    return { error: { code: 'missingparam', info: 'The "gsrsearch" parameter must be set.' } };
  }
  const pages = articles
    .filter(({ about }) => about.includes(search))
    .sort((first, second) => first.about.length - second.about.length)
    .slice(0, Number(query.get('gsrlimit') ?? 10))
    .map(({ pageid, title, extract }, at) => {
      const hasExtract = query.get('prop') === 'extracts' && (at === 0 || query.has('exintro'));
      const text = query.has('explaintext') ? extract : `<p>${extract}</p>`;
      return { pageid, ns: 0, title, index: at + 1, ...(hasExtract && { extract: text }) };
    })
    .sort((first, second) => first.pageid - second.pageid);
  if (pages.length === 0) return { batchcomplete: true };
  const byId = Object.fromEntries(pages.map((page) => [page.pageid, page]));
  return {
    batchcomplete: true,
    query: { pages: query.get('formatversion') === '2' ? pages : byId }
  };
}

async function serve(answer: (query: URLSearchParams, response: ServerResponse) => void) {
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    answer(new URLSearchParams(request.url!.split('?')[1]), response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  return { address: `http://127.0.0.1:${port}/w/api.php`, requests };
}

const serveWiki = () => serve((query, response) => response.end(JSON.stringify(mediaWiki(query))));

test('each article comes once, best match first, as plain text with its credit', async () => {
  const { address } = await serveWiki();
  expect(await fetchReadings(['plant', 'leaf', 'nothing at all'], address)).toEqual([
    { title: 'Plant (Wikipedia, CC BY-SA)', text: 'Plants are green.' },
    { title: 'Leaf (Wikipedia, CC BY-SA)', text: 'A leaf is an organ.' }
  ]);
});

test('requests differ only in the key phrase, which stays text', async () => {
  const { address, requests } = await serveWiki();
  await fetchReadings(['salt & action=edit', 'café'], address);
  const queries = requests.map(({ url }) => new URLSearchParams(url!.split('?')[1]));
  expect(queries.map((query) => query.get('gsrsearch'))).toEqual(['salt & action=edit', 'café']);
  for (const query of queries) query.delete('gsrsearch');
  expect(String(queries[0])).toBe(String(queries[1]));
  expect(requests[0].method).toBe('GET');
  expect(requests[0].headers['user-agent']).toMatch(/^Markroom/);
});

test.each<[string, RegExp, (response: ServerResponse) => unknown]>([
  ['a dropped connection', /could not be reached.*offline/, (response) => response.destroy()],
  ['too many requests', /status 429/, (response) => response.writeHead(429).end('Slow down')],
  ["a web filter's page", /network blocks/, (response) => response.end('<h1>Blocked</h1>')],
  [
    'a refusal',
    /refused: Search is too busy/,
    (response) => response.end('{"error":{"code":"busy","info":"Search is too busy."}}')
  ]
])('%s gives a clear message', async (_, message, respond) => {
  const { address } = await serve((_, response) => respond(response));
  const fetching = fetchReadings(['plant'], address);
  await expect(fetching).rejects.toThrow(InputError);
  await expect(fetching).rejects.toThrow(message);
});

test('with no key phrases nothing is sent', async () => {
  const { address, requests } = await serveWiki();
  await expect(fetchReadings([], address)).rejects.toThrow(InputError);
  expect(requests).toEqual([]);
});
