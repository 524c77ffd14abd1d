import type { ImportPreview } from '@earnest/domain/datasets';
import { deactivatedStudents } from '@earnest/domain/roster';
import { DatasetType } from '../datasets/dataset';
import { builder } from '../graphql/builder';

import { AnalysisKind } from '../runs/analysis-method';
import { StudentType } from '../students/student';

const FigureType = builder.objectRef<ImportPreview['figures'][number]>('ImportFigure').implement({
  description: 'One count from the files of an import.',
  fields: (t) => ({
    label: t.exposeString('label', { description: 'What was counted, such as `New students`.' }),
    value: t.exposeInt('value', { description: 'How many.' }),
  }),
});

const PreviewType = builder.objectRef<ImportPreview>('ImportPreview').implement({
  description:
    'How the files of an import were read. What was skipped is in the dataset’s notices.',
  fields: (t) => ({
    figures: t.expose('figures', { type: [FigureType], description: 'What the files hold.' }),
    columns: t.exposeStringList('columns', { description: 'The titles of the cells of `rows`.' }),
    rows: t.field({
      type: t.listRef(t.listRef('String')),
      description:
        'The first few records, as read. For an exam, with the scores of its first items.',
      resolve: ({ rows }) => rows,
    }),
    suggestedAnalysis: t.expose('suggestedAnalysis', {
      type: AnalysisKind,
      nullable: true,
      description: 'The analysis that these files call for, if any.',
    }),
    deactivatedCount: t.int({
      description: 'For a roster, how many students confirming it would deactivate.',
      resolve: ({ deactivatedIds }) => deactivatedIds.length,
    }),
    deactivated: t.field({
      type: [StudentType],
      description: 'Those students, by name.',
      args: {
        first: t.arg.int({ description: 'How many to take.' }),
        skip: t.arg.int({ description: 'How many to pass over first.' }),
      },
      resolve: ({ deactivatedIds }, page, { caller }) =>
        deactivatedStudents(caller, deactivatedIds, page),
    }),
  }),
});

builder.objectField(DatasetType, 'preview', (t) =>
  t.field({
    type: PreviewType,
    nullable: true,
    description: 'While the status is `PREVIEWED`, how the files were read.',
    resolve: ({ status, preview }) =>
      status === 'PREVIEWED' ? (preview as ImportPreview | null) : null,
  }),
);
