import { may, SMALLEST_GROUP, type Actor } from '../access';

/** An empty group tells on nobody. */
export function isFew(students: number): boolean {
  return students > 0 && students < SMALLEST_GROUP;
}

/** Whether figures about this many students must be kept from the caller. */
export function isTooSmall(actor: Actor, students: number): boolean {
  return isFew(students) && !may(actor, 'students:read');
}
