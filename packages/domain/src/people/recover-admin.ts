import type { Database } from '@earnest/db';
import { systemCaller } from '../access';
import { recordAudit } from '../audit';
import { issueLink, type IssuedLink } from './access-links';
import { cleanEmail } from './credentials';

/** For whoever can reach the database itself: makes this address an admin, and lets them choose a password. */
export function recoverAdmin(
  db: Database,
  address: string,
): Promise<{ link: IssuedLink; isNew: boolean }> {
  const email = cleanEmail(address);
  return db.prisma.$transaction(async (transaction) => {
    const isNew = (await transaction.user.count({ where: { email } })) === 0;
    const { id: userId } = await transaction.user.upsert({
      where: { email },
      create: { email, name: email, role: 'ADMIN' },
      update: { role: 'ADMIN', disabledAt: null, schools: { set: [] } },
    });
    const event = { action: 'user.recovered', detail: { userId } };
    await recordAudit(systemCaller(db), event, transaction);
    return { link: await issueLink(transaction, userId, 'reset'), isNew };
  });
}
