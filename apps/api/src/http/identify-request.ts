import type { Request } from 'express';
import type { Database } from '@earnest/db';
import {
  actorForToken,
  actorForUser,
  NotSignedInError,
  type Actor,
  type Caller,
} from '@earnest/domain/access';
import { showsSample } from '@earnest/domain/sample';
import type { Auth } from './sign-in';

/** Who sent a request: null if they gave no credential or their session is over. */
export type Identify = (request: Request) => Promise<Caller | null>;

const WANTS_SAMPLE: Record<string, boolean | undefined> = { sample: true, real: false };

export function requestIdentifier(db: Database, { sessions }: Auth): Identify {
  const actorOf = async (request: Request): Promise<Actor | null> => {
    const { authorization } = request.headers;
    // A proxy may have a Basic password of its own.
    if (authorization && !/^basic /i.test(authorization))
      return signedIn(await actorForToken(db, authorization.replace(/^bearer\s+/i, '')));
    const session = await sessions.find(request);
    return session ? actorForUser(db, session.userId) : null;
  };
  return async (request) => {
    const actor = await actorOf(request);
    // A download link cannot set a header.
    const records = request.get('Earnest-Records') ?? String(request.query.records);
    return actor && { ...actor, db, sample: await showsSample(db, WANTS_SAMPLE[records]) };
  };
}

export function signedIn<Who>(who: Who | null): Who {
  if (!who) throw new NotSignedInError();
  return who;
}
