import { may } from '@earnest/domain/access';
import { builder } from '../graphql/builder';
import { RunType } from '../runs/run';
import { exportPath } from './export-routes';

const ExportFormatEnum = builder.enumType('ExportFormat', {
  description: 'How to write a table.',
  values: {
    CSV: { description: 'As the command line writes it.' },
    JSON_LINES: { description: 'One JSON object to a line, with numbers unrounded.' },
  },
});

builder.objectField(RunType, 'exportPath', (t) =>
  t.string({
    nullable: true,
    description:
      'Where to GET all its results as one file, with your usual credentials. Null if it has none, and for reviewers.',
    args: {
      format: t.arg({
        type: ExportFormatEnum,
        required: true,
        defaultValue: 'CSV',
        description: 'The kind of file.',
      }),
    },
    resolve: (run, { format }, { caller }) =>
      run.columns && may(caller, 'runs:read') ? exportPath(run, format) : null,
  }),
);
