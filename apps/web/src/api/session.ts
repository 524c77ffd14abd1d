import { errorIn, UNREACHABLE, type ErrorBody } from './request';

export async function postToAuth<Answer = object>(route: string, body: object): Promise<Answer> {
  const answer = (await fetch(`/auth/${route}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  })
    .then((response) => response.json())
    .catch(() => Promise.reject(UNREACHABLE))) as ErrorBody & Answer;
  const error = errorIn(answer);
  if (error) throw error;
  return answer;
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
