/** Talks to a running server as a browser without scripts would, keeping its cookies. */
export function visitorTo(url: string, headers: Record<string, string> = {}) {
  const cookies = new Map<string, string>();

  async function send(path: string, init: RequestInit = {}) {
    const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
    const response = await fetch(new URL(path, url), {
      redirect: 'manual',
      ...init,
      headers: { accept: 'text/html', origin: url, cookie, ...headers, ...init.headers }
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
      cookies.set(name, value);
    }
    const bytes = Buffer.from(await response.arrayBuffer());
    const { status } = response;
    const location = response.headers.get('location');
    return { status, location, headers: response.headers, bytes, text: bytes.toString() };
  }

  const post = (path: string, fields: Record<string, string> = {}) =>
    send(path, { method: 'POST', body: new URLSearchParams(fields) });

  const signIn = (name: string, password: string) => post('/sign-in?/signIn', { name, password });

  return { send, post, signIn, cookies };
}
