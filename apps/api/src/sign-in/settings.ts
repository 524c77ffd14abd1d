import { InputError } from '@earnest/core/common';

export interface ProviderSettings {
  issuer: URL;
  clientId: string;
  clientSecret: string;
  /** For the button: "Sign in with …". */
  name: string;
}

export interface SignInSettings {
  publicUrl: string;
  secure: boolean;
  /** How many proxies stand in front, each adding the address that it saw to X-Forwarded-For. */
  proxies: number;
  provider: ProviderSettings | null;
}

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export function readSignInSettings(publicUrl: string, env: NodeJS.ProcessEnv): SignInSettings {
  const secure = publicUrl.startsWith('https:');
  // Earnest does no TLS itself, so an https address means that there is a proxy.
  const proxies = env.EARNEST_PROXIES || (secure ? '1' : '0');
  if (!/^\d$/.test(proxies)) {
    throw new InputError(
      'Set EARNEST_PROXIES to the number of proxies in front of Earnest, from 0 to 9.',
    );
  }
  return { publicUrl, secure, proxies: Number(proxies), provider: readProvider(env) };
}

function readProvider(env: NodeJS.ProcessEnv): ProviderSettings | null {
  const {
    EARNEST_OIDC_ISSUER: address,
    EARNEST_OIDC_CLIENT_ID: clientId,
    EARNEST_OIDC_CLIENT_SECRET: clientSecret,
    EARNEST_OIDC_NAME: name,
  } = env;
  if (!address && !clientId && !clientSecret) return null;
  if (!address || !clientId || !clientSecret) {
    throw new InputError(
      'Single sign-on needs all of EARNEST_OIDC_ISSUER, EARNEST_OIDC_CLIENT_ID and EARNEST_OIDC_CLIENT_SECRET.',
    );
  }
  const issuer = URL.parse(address);
  const isLocal = issuer?.protocol === 'http:' && LOOPBACK.includes(issuer.hostname);
  if (!issuer || !(issuer.protocol === 'https:' || isLocal)) {
    throw new InputError(
      'Set EARNEST_OIDC_ISSUER to the https address of your provider, such as https://accounts.google.com.',
    );
  }
  return { issuer, clientId, clientSecret, name: name || 'single sign-on' };
}

/** With this prefix, a browser lets no other host set the cookie, not even one in the same domain. */
export function cookieName({ secure }: SignInSettings, name: string): string {
  return `${secure ? '__Host-' : ''}earnest.${name}`;
}
