import type { Transaction } from '@earnest/db';
import { may, RequestError, type Caller } from '../access';

/** What an admin has decided about research. */
export interface ResearchPolicy {
  /** The student attributes that researchers may filter and group by. */
  attributes: string[];
  /** 1 is January. */
  yearStartMonth: number;
}

const DEFAULT_POLICY: ResearchPolicy = { attributes: ['grade'], yearStartMonth: 8 };
/** Places, which every role sees by name. */
const ALWAYS_ALLOWED = ['school', 'class', 'lesson'];

/** Trying things out on the sample district must not open up the real records. */
export function policyKey({ sample }: Caller): string {
  return sample ? 'sampleResearchPolicy' : 'researchPolicy';
}

export async function researchPolicy(
  caller: Caller,
  transaction: Transaction = caller.db.prisma,
): Promise<ResearchPolicy> {
  const stored = await transaction.setting.findUnique({ where: { key: policyKey(caller) } });
  return (stored?.value as ResearchPolicy | undefined) ?? DEFAULT_POLICY;
}

/** Ignores letter case and outer spaces, as an analysis does when its settings name an attribute. */
export function allowsAttribute({ attributes }: ResearchPolicy, name: string): boolean {
  const wanted = name.trim().toLowerCase();
  return [...ALWAYS_ALLOWED, ...attributes].some((allowed) => allowed.toLowerCase() === wanted);
}

/** The answer is the same whether or not such an attribute exists. */
export function assertAttributesAllowed(
  caller: Caller,
  policy: ResearchPolicy,
  names: readonly string[],
  field: string,
): void {
  if (may(caller, 'students:read') || names.every((name) => allowsAttribute(policy, name))) return;
  throw new RequestError(
    'INVALID',
    `Researchers may use only these attributes: ${['school', 'class', ...policy.attributes].join(', ')}. An admin can allow more.`,
    [field],
  );
}

/** The student attributes that an analysis's settings name. */
export function attributesInSettings(settings: unknown): string[] {
  const { groupBy, knownCases } = settings as { groupBy?: string; knownCases?: string };
  return [...(groupBy ? groupBy.split(',') : []), ...(knownCases ? [knownCases] : [])];
}
