import { authorize, RequestError, type Caller, type Repeatable } from '../access';
import { filesOf, importDataset, type ImportRequest } from '../datasets';
import { stageUpload } from '../uploads';
import { answerFiles, itemsFile, type InlineItem, type InlineSitting } from './inline-files';
import { inlineSettings, readInline } from './read-inline';

export interface Submission
  extends Pick<ImportRequest, 'name' | 'idSource' | 'takenOn' | 'analysis'>, Repeatable {
  sittings: readonly InlineSitting[];
  items?: readonly InlineItem[] | null;
  settings?: unknown;
}

/** Imports an exam from the request itself. It is read at once, so that faults come back in the answer. */
export async function submitResponses(
  caller: Caller,
  submission: Submission,
): ReturnType<typeof importDataset> {
  authorize(caller, 'data:import');
  const { sittings, items, ...request } = submission;
  if (sittings.length === 0)
    throw new RequestError('INVALID', 'Give at least one sitting.', ['sittings']);
  const inline = [
    ...answerFiles(sittings, (at) => ['sittings', String(at)]),
    ...(items?.length ? [itemsFile(items)] : []),
  ];
  const settings = { ...inlineSettings(sittings), ...(request.settings as object) };
  await readInline(inline, settings);

  const files = [];
  for (const { role, text } of inline) {
    const { id } = await stageUpload(caller, `${role}.csv`, [Buffer.from(text)]);
    files.push({ role, uploadId: id });
  }
  let inUse: string[] = [];
  try {
    const imported = await importDataset(
      caller,
      { ...request, kind: 'EXAM', files, settings },
      submission,
    );
    inUse = filesOf(imported.dataset).map(({ uploadId }) => uploadId);
    return imported;
  } finally {
    // After a refusal or a repeat, nobody is waiting for these copies, and they hold names.
    await caller.db.prisma.upload.deleteMany({
      where: { id: { in: files.map(({ uploadId }) => uploadId), notIn: inUse } },
    });
  }
}
