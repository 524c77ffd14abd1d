import type { Transaction } from '@earnest/db';
import { authorize, cleanName, RequestError, type Caller } from '../access';
import { recordAudit } from '../audit';
import { allowsAttribute, policyKey, researchPolicy, type ResearchPolicy } from '../research';
import { filterOf, type CohortFilter } from './cohort-filter';

const POLICY_LOCK = 6;

/** Keeps a cohort that is being saved from missing a change of policy. */
export async function lockPolicy(transaction: Transaction): Promise<void> {
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(${POLICY_LOCK})`;
}

export function isRestricted(filter: CohortFilter | null, policy: ResearchPolicy): boolean {
  return filter?.attributes.some(({ name }) => !allowsAttribute(policy, name)) ?? false;
}

/** Withdrawing an attribute also hides from researchers the cohorts that use it, and their runs. */
export function setResearchPolicy(
  caller: Caller,
  changes: Partial<ResearchPolicy>,
): Promise<ResearchPolicy> {
  authorize(caller, 'installation:manage');
  return caller.db.prisma.$transaction(async (transaction) => {
    await lockPolicy(transaction);
    const { attributes, yearStartMonth } = {
      ...(await researchPolicy(caller, transaction)),
      ...changes,
    };
    if (yearStartMonth < 1 || yearStartMonth > 12)
      throw new RequestError('INVALID', 'Give a month from 1 to 12.', ['yearStartMonth']);
    const names = [...new Set(attributes.map((name) => cleanName(name, 'attributes')))];
    const [key, value] = [policyKey(caller), { attributes: names.sort(), yearStartMonth }];
    await transaction.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
    for (const cohort of await transaction.cohort.findMany({ where: { sample: caller.sample } })) {
      const restricted = isRestricted(filterOf(cohort), value);
      if (restricted !== cohort.restricted)
        await transaction.cohort.update({ where: { id: cohort.id }, data: { restricted } });
    }
    await recordAudit(caller, { action: 'research-policy.changed', detail: value }, transaction);
    return value;
  });
}
