import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import Provider, { interactionPolicy } from 'oidc-provider';
import { expect, onTestFinished, test } from 'vitest';
import { visitorTo } from '../../visitor';
import { firstAccount, serveNewSchool } from './real-school';

/** Markroom beside a real provider, which vouches for whatever `people` says at the time. */
async function serveWithProvider(people: Record<string, object>) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stopProvider = () => void server.close().closeAllConnections();
  onTestFinished(stopProvider);
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const school = await serveNewSchool({
    env: {
      MARKROOM_OIDC_ISSUER: issuer,
      MARKROOM_OIDC_CLIENT_ID: 'markroom',
      MARKROOM_OIDC_CLIENT_SECRET: 'a test secret'
    }
  });
  const policy = interactionPolicy.base();
  policy.add(new interactionPolicy.Prompt({ name: 'select_account', requestable: true }));
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: 'markroom',
        client_secret: 'a test secret',
        token_endpoint_auth_method: 'client_secret_post',
        redirect_uris: [`${school.url}/sign-in/callback`]
      }
    ],
    claims: { email: ['email', 'email_verified', 'xms_edov'] },
    // Google and Microsoft both put the address in the ID token.
    conformIdTokenClaims: false,
    features: { devInteractions: { enabled: false } },
    interactions: { policy, url: () => '/choose' },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) })
  });
  const answer = provider.callback();
  server.on('request', async (request, response) => {
    const accountId = /^\/choose\?as=(.+)/.exec(request.url!)?.[1];
    if (!accountId) return answer(request, response);
    const grant = new provider.Grant({ accountId, clientId: 'markroom' });
    grant.addOIDCScope('openid email');
    const consent = { grantId: await grant.save() };
    const choice = { login: { accountId }, select_account: {}, consent };
    await provider.interactionFinished(request, response, choice);
  });

  async function visitProvider(subject: string) {
    const [visitor, atProvider] = [school.newVisitor(), visitorTo(issuer)];
    await atProvider.send((await visitor.send('/sign-in/provider?next=/classes')).location!);
    const chosen = await atProvider.send(`/choose?as=${subject}`);
    return { visitor, callback: (await atProvider.send(chosen.location!)).location! };
  }

  async function signOn(subject: string) {
    const { visitor, callback } = await visitProvider(subject);
    const { location, text } = await visitor.send(callback);
    return { location, text, account: await visitor.send('/account') };
  }

  return { ...school, visitProvider, signOn, stopProvider };
}

const { email, password } = firstAccount;

test('a verified address links an account once, and after that only the subject opens it', async () => {
  const people = {
    ruth: { email: 'Ruth@Hill.example', email_verified: true },
    unverified: { email, email_verified: false },
    silent: { email },
    unknown: { email: 'someone@hill.example', email_verified: true },
    successor: { email, email_verified: true }
  };
  const { signOn } = await serveWithProvider(people);
  for (const subject of ['unverified', 'silent']) {
    const { text, account } = await signOn(subject);
    expect(text).toContain('has not confirmed your e-mail');
    expect(account.status).toBe(303);
  }
  expect((await signOn('unknown')).text).toContain('no account here');

  const first = await signOn('ruth');
  expect(first.location).toBe('/classes');
  expect(first.account.text).toContain('Ruth Adler');
  expect((await signOn('successor')).text).toContain('no account here');
  people.ruth.email = 'married.name@hill.example';
  expect((await signOn('ruth')).account.text).toContain('Ruth Adler');
});

test('Microsoft’s claim of a verified domain counts, until the account is deactivated', async () => {
  const tom = { name: 'Tom Bell', email: 'tom@hill.example', role: 'teacher', departmentId: '1' };
  const { signOn, head } = await serveWithProvider({ tom: { email: tom.email, xms_edov: true } });
  await head.post('/school?/invite', tom);
  expect((await signOn('tom')).account.text).toContain('Tom Bell');
  await head.post('/school/people/2?/deactivate');
  expect((await signOn('tom')).text).toContain('no account here');
});

test('an answer works only in the browser that asked, and passwords outlast the provider', async () => {
  const school = await serveWithProvider({ ruth: { email, email_verified: true } });
  const [first, second] = [await school.visitProvider('ruth'), await school.visitProvider('ruth')];
  expect((await school.newVisitor().send(first.callback)).status).toBe(400);
  expect((await second.visitor.send(first.callback)).status).toBe(400);

  school.stopProvider();
  expect((await first.visitor.send(first.callback)).text).toContain('did not work');
  expect((await first.visitor.signIn(email, password)).status).toBe(303);
});
