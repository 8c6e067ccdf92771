/** Sign-in through the school's OpenID Connect provider. It opens accounts, and never makes one. */
import { InputError } from '#lib/input-error.ts';
import { and, eq } from 'drizzle-orm';
import * as openid from 'openid-client';
import { audit } from '../audit/record';
import { db, transactionInTurn } from '../db';
import { users, type User } from '../db/schema/accounts';
import { identities } from '../db/schema/sign-in';
import { log } from '../log';
import { cookieOptions, safeNext, type Visit } from './sessions';

const cookieName = 'markroom_sign_on';

const knownProviders: Record<string, string> = {
  'accounts.google.com': 'Google',
  'login.microsoftonline.com': 'Microsoft'
};

interface Provider {
  name: string;
  issuer: URL;
  clientId: string;
  secret: string;
}

/** The provider named in the environment, if there is one. */
export function findProvider(): Provider | undefined {
  const { MARKROOM_OIDC_ISSUER: address, MARKROOM_OIDC_CLIENT_ID: clientId } = process.env;
  const { MARKROOM_OIDC_CLIENT_SECRET: secret } = process.env;
  if (!address && !clientId && !secret) return undefined;
  const issuer = URL.parse(address ?? '');
  if (!issuer || !clientId || !secret) {
    throw new InputError(
      'Single sign-on needs an address in MARKROOM_OIDC_ISSUER, with MARKROOM_OIDC_CLIENT_ID and MARKROOM_OIDC_CLIENT_SECRET.'
    );
  }
  if (issuer.protocol !== 'https:' && !['127.0.0.1', 'localhost'].includes(issuer.hostname)) {
    throw new InputError('MARKROOM_OIDC_ISSUER must be an https address.');
  }
  return {
    name: knownProviders[issuer.hostname] ?? 'your school account',
    issuer,
    clientId,
    secret
  };
}

let configuration: openid.Configuration | undefined;

/** Discovered on first use, so that passwords still work while the provider is out of reach. */
async function withProvider<Value>(
  act: (configuration: openid.Configuration) => Value | Promise<Value>
): Promise<Value> {
  const provider = findProvider();
  if (!provider) throw new InputError('This school does not use single sign-on.');
  const { issuer, clientId, secret } = provider;
  try {
    configuration ??= await openid.discovery(issuer, clientId, secret, undefined, {
      timeout: 10,
      execute: issuer.protocol === 'http:' ? [openid.allowInsecureRequests] : []
    });
    return await act(configuration);
  } catch (error) {
    log.warn({ err: error }, 'Single sign-on failed');
    throw new InputError(`Signing in with ${provider.name} did not work. Try again.`);
  }
}

/** Gives the provider's address to send the browser to. */
export function startSignOn(visit: Visit, next: string | null): Promise<URL> {
  return withProvider(async (configuration) => {
    const [state, verifier] = [openid.randomState(), openid.randomPKCECodeVerifier()];
    const kept = new URLSearchParams({ state, verifier, next: safeNext(next) });
    visit.cookies.set(cookieName, String(kept), { ...cookieOptions(visit), maxAge: 600 });
    return openid.buildAuthorizationUrl(configuration, {
      redirect_uri: `${visit.url.origin}/sign-in/callback`,
      scope: 'openid email',
      // On a shared computer, the last pupil may still be signed in to the provider.
      prompt: 'select_account',
      state,
      code_challenge: await openid.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256'
    });
  });
}

/** An address finds an account only once. After that, only the provider's own id for it does. */
function accountFor({ iss: issuer, sub: subject, ...claims }: openid.IDToken): User | undefined {
  const isLinked = and(eq(identities.issuer, issuer), eq(identities.subject, subject));
  const accounts = db.select().from(users).leftJoin(identities, eq(identities.userId, users.id));
  const linked = accounts.$dynamic().where(isLinked).get();
  if (linked) return linked.users;

  // Microsoft sends no email_verified, and says so in a claim of its own.
  const isVerified = claims.email_verified === true || claims.xms_edov === true;
  if (!isVerified || typeof claims.email !== 'string') {
    throw new InputError(
      'Your provider has not confirmed your e-mail address, so it cannot be used.'
    );
  }
  const found = accounts.$dynamic().where(eq(users.email, claims.email.toLowerCase())).get();
  // Schools give a leaver's address to a newcomer, who must not inherit the account.
  if (!found?.users.isActive || found.identities?.issuer === issuer) return undefined;
  const user = found.users;
  db.insert(identities)
    .values({ userId: user.id, issuer, subject })
    .onConflictDoUpdate({ target: identities.userId, set: { issuer, subject } })
    .run();
  const summary = 'first used single sign-on';
  audit({ by: user, action: 'account.linked', summary, userId: user.id });
  return user;
}

export async function finishSignOn(visit: Visit): Promise<{ user: User; next: string }> {
  const kept = new URLSearchParams(visit.cookies.get(cookieName));
  visit.cookies.delete(cookieName, cookieOptions(visit));
  const [expectedState, pkceCodeVerifier] = [kept.get('state'), kept.get('verifier')];
  if (!expectedState || !pkceCodeVerifier) throw new InputError('That took too long. Try again.');
  const claims = await withProvider(async (configuration) => {
    const checks = { expectedState, pkceCodeVerifier, idTokenExpected: true };
    return (
      await openid.authorizationCodeGrant(configuration, new URL(visit.url), checks)
    ).claims()!;
  });
  const user = await transactionInTurn(() => accountFor(claims));
  if (!user?.isActive) {
    throw new InputError('You have no account here yet. Ask your teacher or administrator.');
  }
  return { user, next: safeNext(kept.get('next')) };
}
