import { prepareCaseReport, type CaseReport, type DataSource } from '@earnest/domain/review';
import { FlagType } from '../flags/flag';
import { builder } from '../graphql/builder';

const FileFingerprintType = builder
  .objectRef<DataSource['files'][number]>('FileFingerprint')
  .implement({
    description: 'Identifies an imported file without showing what is in it.',
    fields: (t) => ({
      role: t.exposeString('role', { description: 'What it held, such as `responses`.' }),
      sha256: t.exposeString('sha256', { description: 'The SHA-256 of its bytes.' }),
    }),
  });

const DataSourceType = builder.objectRef<DataSource>('DataSource').implement({
  description: 'An import that evidence was computed from.',
  fields: (t) => ({
    fingerprint: t.exposeString('hash', { description: 'Of its files and how they were read.' }),
    files: t.expose('files', { type: [FileFingerprintType], description: 'Its files.' }),
    settings: t.expose('settings', { type: 'JSON', description: 'How they were read.' }),
    importedAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was imported.' }),
  }),
});

const CaseReportType = builder.objectRef<CaseReport>('CaseReport').implement({
  description: 'What a printed report on one flag needs.',
  fields: (t) => ({
    flag: t.expose('flag', { type: FlagType, description: 'Its evidence, method and history.' }),
    sources: t.expose('sources', { type: [DataSourceType], description: 'The data behind it.' }),
    preparedBy: t.exposeString('preparedBy', { description: 'Who asked for this report.' }),
    preparedAt: t.expose('preparedAt', { type: 'DateTime', description: 'When.' }),
  }),
});

builder.queryField('caseReport', (t) =>
  t.field({
    type: CaseReportType,
    nullable: true,
    description: 'The report on a flag, or null if there is none that you may see. It is audited.',
    args: { id: t.arg.globalID({ for: FlagType, required: true, description: "The flag's id." }) },
    resolve: (_, { id }, { caller }) => prepareCaseReport(caller, id.id),
  }),
);
