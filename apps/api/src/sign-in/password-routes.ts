import { isAPIError } from 'better-auth/api';
import { Router, type Response } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import * as z from 'zod';
import type { Database } from '@earnest/db';
import { NotSignedInError } from '@earnest/domain/access';
import {
  checkNewPassword,
  countAttempt,
  emailOf,
  forgiveAttempt,
  recordSessionEvent,
} from '@earnest/domain/people';
import { HttpError } from '../http/http-errors';
import { readBody } from './read-body';
import type { Sessions } from './sessions';

const SignInBody = z.object({
  email: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^\P{Cc}*$/u),
  password: z.string(),
});
const ChangeBody = z.object({ currentPassword: z.string(), newPassword: z.string() });

export function passwordRoutes(db: Database, sessions: Sessions): Router {
  /** Every check of a password goes through here, so that each is throttled and each failure recorded. */
  async function tryPassword(
    response: Response,
    email: string,
    whenWrong: string,
    check: () => Promise<void>,
  ): Promise<void> {
    const { ip: address = '' } = response.req;
    const attempt = { email, network: ipKeyGenerator(address) };
    const seconds = await countAttempt(db, attempt);
    if (seconds > 0) {
      response.set('Retry-After', String(seconds));
      const minutes = Math.ceil(seconds / 60);
      const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
      throw new HttpError(429, 'RATE_LIMITED', `Too many wrong passwords. Try again in ${wait}.`);
    }
    try {
      await check();
    } catch (error) {
      if (!isAPIError(error) || error.statusCode >= 500) throw error;
      const reason = error.body?.code === 'DISABLED' ? 'disabled' : 'wrong password';
      await recordSessionEvent(db, { email }, 'session.refused', { address, reason });
      // Only someone who knows the password learns that the account is disabled.
      throw new HttpError(
        401,
        'UNAUTHENTICATED',
        reason === 'disabled' ? 'This account is disabled. Ask an admin.' : whenWrong,
      );
    }
    await forgiveAttempt(db, attempt);
  }

  return Router()
    .post('/sign-in/email', async (request, response) => {
      const { email, password } = readBody(SignInBody, request);
      await tryPassword(response, email, 'That email address and password do not match.', () =>
        sessions.startWithPassword(response, email, password),
      );
      const detail = { address: request.ip, method: 'password' };
      await recordSessionEvent(db, { email }, 'session.started', detail);
      response.json({});
    })
    .post('/change-password', async (request, response) => {
      const session = await sessions.find(request);
      if (!session) throw new NotSignedInError();
      const { currentPassword, newPassword } = readBody(ChangeBody, request);
      checkNewPassword(newPassword);
      const email = await emailOf(db, session.userId);
      await tryPassword(response, email, 'That is not your current password.', () =>
        sessions.changePassword(response, currentPassword, newPassword),
      );
      await recordSessionEvent(db, { email }, 'password.changed', { address: request.ip });
      response.json({});
    });
}
