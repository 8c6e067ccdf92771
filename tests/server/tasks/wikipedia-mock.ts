import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A loopback stand-in for Wikipedia's API, with one article for any phrase. */
export async function startWikipedia() {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    const phrase = new URL(request.url!, 'http://localhost').searchParams.get('gsrsearch')!;
    asked.push(phrase);
    const pages = [{ title: `About ${phrase}`, index: 1, extract: `Some facts on ${phrase}.` }];
    response.setHeader('connection', 'close').end(JSON.stringify({ query: { pages } }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { asked, address: `http://127.0.0.1:${port}/api.php`, stop: () => void server.close() };
}
