import * as oidc from 'openid-client';
import type { Identity } from '@earnest/domain/people';
import type { ProviderSettings } from './settings';

/** Ties the provider's answer to the browser that asked for it. */
interface Checks {
  state: string;
  nonce: string;
  verifier: string;
}

export interface Provider {
  begin(): Promise<{ url: URL; checks: Checks }>;
  /** `query` is what the provider sent the browser back with. */
  finish(query: string, checks: Checks): Promise<Identity>;
}

const TIMEOUT_SECONDS = 10;

/** The authorisation code flow with PKCE. These are the only requests that Earnest makes to another host. */
export function openProvider(
  { issuer, clientId, clientSecret }: ProviderSettings,
  redirectUri: string,
): Provider {
  // Asked on each sign-in, so that Earnest starts while the provider is down, and follows its changes.
  const discover = (): Promise<oidc.Configuration> =>
    oidc.discovery(issuer, clientId, undefined, authenticate, {
      timeout: TIMEOUT_SECONDS,
      execute: [
        oidc.enableNonRepudiationChecks,
        ...(issuer.protocol === 'http:' ? [oidc.allowInsecureRequests] : []),
      ],
    });
  // Basic is the standard's default, but providers disagree on how its special characters are escaped.
  const authenticate: oidc.ClientAuth = (server, ...request) => {
    const canPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    const method = canPost ? oidc.ClientSecretPost : oidc.ClientSecretBasic;
    return method(clientSecret)(server, ...request);
  };

  return {
    async begin() {
      const checks = {
        state: oidc.randomState(),
        nonce: oidc.randomNonce(),
        verifier: oidc.randomPKCECodeVerifier(),
      };
      const url = oidc.buildAuthorizationUrl(await discover(), {
        redirect_uri: redirectUri,
        scope: 'openid',
        state: checks.state,
        nonce: checks.nonce,
        code_challenge: await oidc.calculatePKCECodeChallenge(checks.verifier),
        code_challenge_method: 'S256',
      });
      return { url, checks };
    },

    async finish(query, { state, nonce, verifier }) {
      const tokens = await oidc.authorizationCodeGrant(
        await discover(),
        new URL(redirectUri + query),
        { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier },
      );
      const claims = tokens.claims();
      if (!claims) throw new Error('The provider sent no ID token.');
      return { issuer: claims.iss, subject: claims.sub };
    },
  };
}
