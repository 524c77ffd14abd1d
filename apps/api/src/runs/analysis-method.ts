import { settingFields, type AnalysisDefinition } from '@earnest/core/analysis';
import { ANALYSES } from '@earnest/core/catalogue';
import { DatasetKindEnum } from '../datasets/dataset';
import { builder } from '../graphql/builder';
import { SettingFieldType } from '../graphql/setting-field';

export const AnalysisKind = builder.enumType('AnalysisKind', {
  description: 'What a run computes.',
  values: Object.fromEntries(
    ANALYSES.map(({ kind, description }) => [kind, { value: kind, description }]),
  ),
});

export const AnalysisMethodType = builder
  .objectRef<AnalysisDefinition>('AnalysisMethod')
  .implement({
    description: 'A kind of analysis, and the settings that it takes.',
    fields: (t) => ({
      kind: t.expose('kind', { type: AnalysisKind, description: 'Its name in requests.' }),
      title: t.exposeString('title', { description: 'Its name for people.' }),
      description: t.exposeString('description', { description: 'What it does.' }),
      reads: t.expose('reads', {
        type: DatasetKindEnum,
        nullable: true,
        description: 'The kind of dataset that it takes, if any.',
      }),
      datasetOptional: t.boolean({
        description: 'Whether it can also run without one.',
        resolve: ({ datasetOptional }) => datasetOptional ?? false,
      }),
      raisesFlags: t.boolean({
        description: 'Whether it can flag students.',
        resolve: ({ raises }) => raises !== null,
      }),
      settings: t.field({
        type: [SettingFieldType],
        description: 'Its settings.',
        resolve: ({ settings }) => settingFields(settings),
      }),
    }),
  });

builder.queryField('analysisMethods', (t) =>
  t.field({
    type: [AnalysisMethodType],
    description: 'Every kind of analysis.',
    resolve: () => ANALYSES,
  }),
);
