import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

const CLIENT = { client_id: 'earnest', client_secret: 'a secret with + and ~ in it' };
const LOGIN_PAGE =
  '<form method="post"><label>Account <input name="subject"></label><button>Continue</button></form>';

/** A real OpenID provider on loopback. Anyone is whoever they say, and all share one verified email address. */
export async function startProvider(email) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  return {
    env: {
      EARNEST_OIDC_ISSUER: issuer,
      EARNEST_OIDC_CLIENT_ID: CLIENT.client_id,
      EARNEST_OIDC_CLIENT_SECRET: CLIENT.client_secret,
      EARNEST_OIDC_NAME: 'District ID',
    },
    register(earnestUrl) {
      const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
      const provider = new Provider(issuer, {
        clients: [{ ...CLIENT, redirect_uris: [`${earnestUrl}/auth/sso/callback`] }],
        jwks: { keys: [privateKey.export({ format: 'jwk' })] },
        cookies: { keys: ['for tests'] },
        pkce: { required: () => true },
        features: { devInteractions: { enabled: false } },
        ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
        claims: { openid: ['sub', 'email', 'email_verified'] },
        findAccount: (_, sub) => ({
          accountId: sub,
          claims: () => ({ sub, email, email_verified: true }),
        }),
      });
      const answer = provider.callback();
      server.removeAllListeners('request').on('request', async (request, response) => {
        if (!request.url.startsWith('/interaction/')) return answer(request, response);
        if (request.method === 'GET')
          return response.setHeader('Content-Type', 'text/html').end(LOGIN_PAGE);
        const accountId = new URLSearchParams(await text(request)).get('subject');
        const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
        grant.addOIDCScope('openid');
        const outcome = accountId
          ? { login: { accountId }, consent: { grantId: await grant.save() } }
          : { error: 'access_denied' };
        await provider.interactionFinished(request, response, outcome);
      });
    },
    stop() {
      server.close().closeAllConnections();
    },
  };
}
