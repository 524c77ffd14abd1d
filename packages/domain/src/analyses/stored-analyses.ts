import { isDeepStrictEqual } from 'node:util';
import type { Analysis, AnalysisVersion, Prisma, Transaction } from '@earnest/db';
import { authorize, cleanName, RequestError, required, type Caller } from '../access';
import { recordAudit } from '../audit';
import { BY_NAME, paginate, type Page, type PageRequest } from '../paging';
import { checkedSettings } from '../runs';

/** With its versions, the newest first. */
export type AnalysisRow = Analysis & { versions: AnalysisVersion[] };
const WITH_VERSIONS = { versions: { orderBy: { version: 'desc' } } } as const;

export interface AnalysisChanges {
  name?: string;
  description?: string;
  settings?: unknown;
}

const LONGEST_DESCRIPTION = 5000;

function visibleAnalyses(caller: Caller): Prisma.AnalysisWhereInput {
  authorize(caller, 'runs:read');
  return { sample: caller.sample };
}

export function listAnalyses(caller: Caller, page: PageRequest): Promise<Page<AnalysisRow>> {
  const { analysis } = caller.db.prisma;
  return paginate(page, {
    where: visibleAnalyses(caller),
    order: BY_NAME,
    find: (query) => analysis.findMany({ ...query, include: WITH_VERSIONS }),
    count: analysis.count,
  });
}

export function analysesById(caller: Caller, ids: readonly number[]): Promise<AnalysisRow[]> {
  return caller.db.prisma.analysis.findMany({
    where: { ...visibleAnalyses(caller), id: { in: [...ids] } },
    include: WITH_VERSIONS,
  });
}

/** Holds the analysis until the transaction ends, so that versions are numbered in turn. */
export async function lockAnalysis(
  caller: Caller,
  transaction: Transaction,
  id: number,
  field: string,
): Promise<AnalysisRow> {
  authorize(caller, 'research:define');
  await transaction.$executeRaw`SELECT FROM "Analysis" WHERE id = ${id} FOR NO KEY UPDATE`;
  const where = { ...visibleAnalyses(caller), id };
  const found = await transaction.analysis.findFirst({ where, include: WITH_VERSIONS });
  return required(found, 'analysis', [field]);
}

export function createAnalysis(
  caller: Caller,
  request: AnalysisChanges & { name: string; kind: string },
): Promise<AnalysisRow> {
  authorize(caller, 'research:define');
  return caller.db.prisma.$transaction(async (transaction) => {
    const settings = await checkedSettings(caller, transaction, request);
    const analysis = await transaction.analysis.create({
      data: {
        sample: caller.sample,
        kind: request.kind,
        name: cleanName(request.name, 'name'),
        description: cleanDescription(request.description),
        createdBy: caller.name,
        versions: { create: { version: 1, settings } },
      },
      include: WITH_VERSIONS,
    });
    const detail = { analysisId: analysis.id };
    await recordAudit(caller, { action: 'analysis.created', detail }, transaction);
    return analysis;
  });
}

/** Settings that differ from the newest version's become a new version. The earlier ones stay. */
export function updateAnalysis(
  caller: Caller,
  id: number,
  { name, description, settings: given }: AnalysisChanges,
): Promise<AnalysisRow> {
  return caller.db.prisma.$transaction(async (transaction) => {
    const { kind, versions } = await lockAnalysis(caller, transaction, id, 'id');
    const [newest] = versions;
    const settings =
      given === undefined
        ? undefined
        : await checkedSettings(caller, transaction, { kind, settings: given });
    const isNew = settings !== undefined && !isDeepStrictEqual(settings, newest.settings);
    await recordAudit(
      caller,
      { action: 'analysis.changed', detail: { analysisId: id } },
      transaction,
    );
    return transaction.analysis.update({
      where: { id },
      data: {
        name: name === undefined ? undefined : cleanName(name, 'name'),
        description: cleanDescription(description),
        versions: isNew ? { create: { version: newest.version + 1, settings } } : undefined,
      },
      include: WITH_VERSIONS,
    });
  });
}

export function deleteAnalysis(caller: Caller, id: number): Promise<void> {
  return caller.db.prisma.$transaction(async (transaction) => {
    await lockAnalysis(caller, transaction, id, 'id');
    if (await transaction.run.count({ where: { analysisId: id } }))
      throw new RequestError('CONFLICT', 'This analysis has been run, so it is kept.', ['id']);
    await transaction.analysis.delete({ where: { id } });
    await recordAudit(
      caller,
      { action: 'analysis.deleted', detail: { analysisId: id } },
      transaction,
    );
  });
}

function cleanDescription(text?: string): string | undefined {
  if (!text || (text.length <= LONGEST_DESCRIPTION && !text.includes('\0'))) return text?.trim();
  const message = `Give a description of up to ${LONGEST_DESCRIPTION} characters of plain text.`;
  throw new RequestError('INVALID', message, ['description']);
}
