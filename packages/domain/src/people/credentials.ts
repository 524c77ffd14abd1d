import { hashPassword } from 'better-auth/crypto';
import * as z from 'zod';
import type { Transaction } from '@earnest/db';
import { RequestError } from '../access';
import { PASSWORD_PROVIDER } from './find-people';

export const PASSWORD_LENGTH = { shortest: 12, longest: 128 };
const Email = z.email().max(254);

export function cleanEmail(text: string): string {
  const email = text.trim().toLowerCase();
  if (Email.safeParse(email).success) return email;
  throw new RequestError('INVALID', 'Give an email address, such as name@example.org.', ['email']);
}

export function hashNewPassword(password: string): Promise<string> {
  checkNewPassword(password);
  return hashPassword(password);
}

export function checkNewPassword(password: string): void {
  const { shortest, longest } = PASSWORD_LENGTH;
  if (password.length >= shortest && password.length <= longest) return;
  throw new RequestError('INVALID', `Choose a password of ${shortest} to ${longest} characters.`, [
    'password',
  ]);
}

export async function removeWaysIn(transaction: Transaction, userId: string): Promise<void> {
  await transaction.session.deleteMany({ where: { userId } });
  await transaction.account.deleteMany({ where: { userId } });
}

/** In the shape that better-auth reads. */
export async function addPassword(
  transaction: Transaction,
  userId: string,
  hash: string,
): Promise<void> {
  await transaction.account.create({
    data: { userId, providerId: PASSWORD_PROVIDER, accountId: userId, password: hash },
  });
}
