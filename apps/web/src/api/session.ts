import { ApiError, UNREACHABLE } from './request';

export async function postToAuth(route: string, body: object): Promise<void> {
  const response = await fetch(`/auth/${route}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  }).catch(() => Promise.reject(UNREACHABLE));
  if (response.ok) return;
  const { message } = (await response.json().catch(() => ({}))) as { message?: string };
  throw new ApiError(message ?? 'That did not work. Try again.', 'UNAUTHENTICATED');
}

/** Both load a new page, so that nothing fetched for one person stays in memory for the next. */
export async function signIn(email: string, password: string): Promise<void> {
  await postToAuth('sign-in/email', { email, password });
  const next = new URL(new URLSearchParams(location.search).get('next') ?? '/', location.origin);
  location.assign(next.origin === location.origin ? next : '/');
}

export async function signOut(): Promise<void> {
  await postToAuth('sign-out', {});
  location.assign('/sign-in');
}

export function goToSignIn(): void {
  location.replace(`/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`);
}
