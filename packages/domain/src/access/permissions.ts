import type { Role } from '@earnest/db';
import type { Actor } from './caller';
import { ForbiddenError } from './errors';

/** What each role may do. Which rows it may do it to is in `visibility.ts`. */
export const PERMISSIONS = {
  /** Names and outside ids. */
  'students:read': ['ADMIN', 'REVIEWER', 'PROGRAM'],
  'students:manage': ['ADMIN'],
  'flags:read': ['ADMIN', 'REVIEWER', 'PROGRAM'],
  'flags:review': ['ADMIN', 'REVIEWER'],
  'data:import': ['ADMIN', 'PROGRAM'],
  /** Datasets, and a run's figures and tables, which span every school. */
  'runs:read': ['ADMIN', 'PROGRAM', 'RESEARCHER'],
  'runs:start': ['ADMIN', 'PROGRAM', 'RESEARCHER'],
  'research:define': ['ADMIN', 'RESEARCHER'],
  'people:manage': ['ADMIN'],
  'audit:read': ['ADMIN'],
  'installation:manage': ['ADMIN'],
} as const satisfies Record<string, readonly Role[]>;

export type Permission = keyof typeof PERMISSIONS;

export function may({ role }: Actor, permission: Permission): boolean {
  return (PERMISSIONS[permission] as readonly Role[]).includes(role);
}

export function authorize(actor: Actor, permission: Permission): void {
  if (may(actor, permission)) return;
  throw new ForbiddenError(
    `The ${actor.role.toLowerCase()} role lacks the permission ${permission}.`,
  );
}
