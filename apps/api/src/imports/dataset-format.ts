import { settingFields } from '@earnest/core/analysis';
import {
  fileGuideOf,
  importFormats,
  type FileGuide,
  type ImportFormat,
} from '@earnest/domain/datasets';
import { DatasetKindEnum } from '../datasets/dataset';
import { builder } from '../graphql/builder';
import { SettingFieldType } from '../graphql/setting-field';

const FileGuideType = builder.objectRef<FileGuide>('FileGuide').implement({
  description: 'What a file of one role holds.',
  fields: (t) => ({
    role: t.exposeString('role', { description: 'Its name in `datasetImport`.' }),
    title: t.exposeString('title', { description: 'Its name for people.' }),
    description: t.exposeString('description', { description: 'What it holds.' }),
    template: t.exposeString('template', { description: 'A small CSV to start from.' }),
  }),
});

const DatasetFormat = builder.objectRef<ImportFormat>('DatasetFormat').implement({
  description: 'What `datasetImport` takes for one kind of dataset.',
  fields: (t) => ({
    kind: t.expose('kind', { type: DatasetKindEnum, description: 'The kind.' }),
    files: t.field({
      type: [FileGuideType],
      description: 'The files that it may have. The first is required.',
      resolve: ({ roles }) => roles.map(fileGuideOf),
    }),
    settings: t.field({
      type: [SettingFieldType],
      description: 'How reading can be adjusted.',
      resolve: ({ settings }) => settingFields(settings),
    }),
  }),
});

builder.queryField('datasetFormats', (t) =>
  t.field({
    type: [DatasetFormat],
    description: 'The kinds of dataset that can be imported.',
    resolve: importFormats,
  }),
);
