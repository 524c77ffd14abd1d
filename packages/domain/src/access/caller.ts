import type { Database, Role, User } from '@earnest/db';

/** Who is asking. */
export interface Actor {
  /** `user:…` or `token:…`; `system` for Earnest itself. */
  key: string;
  name: string;
  role: Role;
  userId: string | null;
  /** The schools that a reviewer is assigned to. */
  schoolIds: number[];
}

/** Every domain operation takes one of these, and decides access from it. */
export interface Caller extends Actor {
  db: Database;
  /** True when looking at the simulated district. It and the real records are never seen together. */
  sample: boolean;
}

/** Earnest acting for itself, or for whoever runs its command line. */
export function systemCaller(db: Database, sample = false): Caller {
  return { key: 'system', name: 'Earnest', role: 'ADMIN', userId: null, schoolIds: [], db, sample };
}

/** For the audit log, where someone acts on their own account before they have a session. */
export function callerForUser(db: Database, { id, name, role }: User): Caller {
  return { key: `user:${id}`, name, role, userId: id, schoolIds: [], db, sample: false };
}
