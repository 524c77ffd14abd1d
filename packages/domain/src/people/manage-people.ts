import type { Prisma, Role, Transaction } from '@earnest/db';
import { authorize, cleanName, RequestError, required, type Caller } from '../access';
import { recordAudit } from '../audit';
import { issueLink, type IssuedLink } from './access-links';
import { cleanEmail, removeWaysIn } from './credentials';
import { WITH_STATUS } from './find-people';

export interface Invitation {
  name: string;
  email: string;
  role: Role;
  /** For a reviewer. */
  schoolIds?: number[];
}

export interface PersonChanges extends Partial<Invitation> {
  disabled?: boolean;
}

export function invitePerson(
  caller: Caller,
  { name, email, role, schoolIds = [] }: Invitation,
): Promise<{ userId: string; link: IssuedLink }> {
  return changePeople(caller, async (transaction) => {
    const { id: userId } = await transaction.user.create({
      data: {
        name: cleanName(name, 'name'),
        email: await freeEmail(transaction, email),
        role,
        schools: { connect: await knownSchools(caller, transaction, role, schoolIds) },
      },
    });
    const detail = { userId, role, ...(role === 'REVIEWER' && { schoolIds }) };
    await recordAudit(caller, { action: 'user.invited', detail }, transaction);
    return { userId, link: await issueLink(transaction, userId, 'invitation') };
  });
}

export function updatePerson(
  caller: Caller,
  userId: string,
  { name, email, role, schoolIds, disabled }: PersonChanges,
): Promise<void> {
  return changePeople(caller, async (transaction) => {
    const where = { id: userId };
    const user = required(await transaction.user.findUnique({ where }), 'person', ['id']);
    if (disabled || (role && role !== 'ADMIN')) await keepAnAdmin(transaction, userId);
    const data: Prisma.UserUpdateInput = { role };
    if (name !== undefined) data.name = cleanName(name, 'name');
    if (email !== undefined) data.email = await freeEmail(transaction, email, userId);
    if (disabled !== undefined) data.disabledAt = disabled ? (user.disabledAt ?? new Date()) : null;
    if (role && role !== 'REVIEWER') data.schools = { set: [] };
    else if (schoolIds) {
      // The schools of the records that the caller is not looking at stay as they are.
      const unseen = await transaction.school.findMany({
        where: { sample: !caller.sample, reviewers: { some: where } },
        select: { id: true },
      });
      const chosen = await knownSchools(caller, transaction, role ?? user.role, schoolIds);
      data.schools = { set: [...unseen, ...chosen] };
    }
    await transaction.user.update({ where, data });
    if (disabled) {
      await transaction.session.deleteMany({ where: { userId } });
      await transaction.accessLink.deleteMany({ where: { userId } });
    }
    const action =
      disabled === undefined ? 'user.changed' : disabled ? 'user.disabled' : 'user.enabled';
    const detail = { userId, name, email, role, schoolIds };
    await recordAudit(caller, { action, detail }, transaction);
  });
}

/** A new invitation, or a password reset. Unless revoked, their present way in works until the link is used. */
export function newLinkFor(caller: Caller, userId: string, revoke = false): Promise<IssuedLink> {
  return changePeople(caller, async (transaction) => {
    const found = await transaction.user.findUnique({
      where: { id: userId },
      include: { accounts: { select: { id: true } } },
    });
    const { disabledAt, accounts } = required(found, 'person', ['id']);
    if (disabledAt) throw new RequestError('INVALID', 'Enable this person first.', ['id']);
    if (revoke) {
      await keepAnAdmin(transaction, userId);
      await removeWaysIn(transaction, userId);
    }
    await recordAudit(caller, { action: 'link.created', detail: { userId, revoke } }, transaction);
    return issueLink(transaction, userId, accounts.length > 0 ? 'reset' : 'invitation');
  });
}

/** One change at a time, so that two admins cannot each demote the other. */
function changePeople<Outcome>(
  caller: Caller,
  change: (transaction: Transaction) => Promise<Outcome>,
): Promise<Outcome> {
  authorize(caller, 'people:manage');
  return caller.db.prisma.$transaction(async (transaction) => {
    await transaction.$executeRaw`LOCK TABLE "User" IN SHARE ROW EXCLUSIVE MODE`;
    return change(transaction);
  });
}

/** An admin who has not yet accepted their invitation does not count: the link may be lost. */
async function keepAnAdmin(transaction: Transaction, leavingId: string): Promise<void> {
  const admins = await transaction.user.findMany({
    where: { role: 'ADMIN', ...WITH_STATUS.ACTIVE },
    select: { id: true },
  });
  if (admins.length !== 1 || admins[0].id !== leavingId) return;
  throw new RequestError(
    'INVALID',
    'This is the last admin who can sign in. Make someone else an admin first.',
  );
}

async function freeEmail(transaction: Transaction, text: string, ownerId = ''): Promise<string> {
  const email = cleanEmail(text);
  const holder = await transaction.user.findUnique({ where: { email } });
  if (!holder || holder.id === ownerId) return email;
  throw new RequestError('CONFLICT', `${holder.name} already has this email address.`, ['email']);
}

async function knownSchools(
  { sample }: Caller,
  transaction: Transaction,
  role: Role,
  ids: number[],
): Promise<{ id: number }[]> {
  if (role !== 'REVIEWER' && ids.length > 0) {
    throw new RequestError(
      'INVALID',
      'Only a reviewer is limited to schools. Give no schools, or choose that role.',
      ['schoolIds'],
    );
  }
  const schools = await transaction.school.findMany({
    where: { sample, id: { in: ids } },
    select: { id: true },
  });
  return required(schools.length === new Set(ids).size ? schools : null, 'school', ['schoolIds']);
}
