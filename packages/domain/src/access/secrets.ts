import { createHash, randomBytes } from 'node:crypto';

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** Secrets are 256 random bits, so a fast hash protects them as well as a slow one would. */
export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
