import type { Notice } from '@earnest/core/common';
import { datasetsById, filesOf, listDatasets, type DatasetFile } from '@earnest/domain/datasets';
import { builder } from '../graphql/builder';
import { connectionOf, pageArguments } from '../graphql/connections';
import { given } from '../graphql/inputs';
import { addLookup, nodeType } from '../graphql/nodes';
import { NoticeType } from '../graphql/notice';
import { TestType } from '../tests/test';

export const DatasetType = nodeType(
  'Dataset',
  'One import. It never changes, and the same files twice are one dataset.',
  datasetsById,
);
const DatasetConnection = connectionOf(DatasetType);

export const DatasetKindEnum = builder.enumType('DatasetKind', {
  description: 'What a dataset holds.',
  values: {
    EXAM: { description: 'The responses of one sitting of a test.' },
    TUTOR_LOG: { description: "Students' actions in a tutor." },
    FEATURE_TABLE: { description: 'Ready-made features for training a gaming detector.' },
    ROSTER: { description: 'Students, schools, classes and enrolments.' },
  },
});

const DatasetStatus = builder.enumType('DatasetStatus', {
  description: 'How far an import has come.',
  values: {
    QUEUED: { description: 'Waiting for a worker.' },
    IMPORTING: { description: 'Being read and stored.' },
    PREVIEWED: { description: 'Read, and waiting to be confirmed before it is stored.' },
    READY: { description: 'Stored, and ready to analyse.' },
    FAILED: { description: 'Refused; see `error`. Nothing was stored.' },
  },
});

const FileType = builder.objectRef<DatasetFile>('DatasetFile').implement({
  description: 'A file that a dataset was read from. The file itself is not kept.',
  fields: (t) => ({
    role: t.exposeString('role', { description: 'What it held, such as `responses`.' }),
    name: t.exposeString('name', { description: 'Its name when uploaded.' }),
    size: t.exposeFloat('size', { description: 'In bytes.' }),
    sha256: t.exposeString('sha256', { description: 'Its SHA-256 hash.' }),
  }),
});

builder.objectFields(DatasetType, (t) => ({
  kind: t.expose('kind', { type: DatasetKindEnum, description: 'What it holds.' }),
  name: t.exposeString('name', { description: 'The name given at import.' }),
  status: t.expose('status', { type: DatasetStatus, description: 'How far the import has come.' }),
  progress: t.exposeFloat('progress', {
    description: 'The share of the import done, from 0 to 1.',
  }),
  error: t.exposeString('error', {
    nullable: true,
    description: 'Why it failed, with the file, row and column.',
  }),
  notices: t.field({
    type: [NoticeType],
    description: 'How the files were read.',
    resolve: ({ notices }) => notices as unknown as Notice[],
  }),
  fingerprint: t.exposeString('hash', {
    description: 'A hash of the files and the settings they were read with.',
  }),
  files: t.field({
    type: [FileType],
    description: 'The files it was read from.',
    resolve: filesOf,
  }),
  idSource: t.exposeString('idSource', { description: 'Whose student ids it uses.' }),
  test: t.field({
    type: TestType,
    nullable: true,
    description: 'For an exam, its test.',
    resolve: ({ testId }) => testId,
  }),
  takenOn: t.expose('takenOn', {
    type: 'Date',
    description: 'The day of the sitting, of a log’s last action, or of a roster.',
  }),
  recordCount: t.exposeInt('recordCount', {
    description:
      'How many sittings, pairs of student and lesson, or students of a roster it holds.',
  }),
  createdBy: t.exposeString('createdBy', { description: 'Who sent it.' }),
  sample: t.exposeBoolean('sample', { description: 'Whether it is simulated.' }),
  createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was sent.' }),
}));

const DatasetFilter = builder.inputType('DatasetFilter', {
  description: 'Datasets must meet every condition given.',
  fields: (t) => ({
    kind: t.field({ type: DatasetKindEnum, description: 'Of this kind.' }),
    status: t.field({ type: DatasetStatus, description: 'With this status.' }),
    testId: t.globalID({ for: TestType, description: 'Of this test.' }),
  }),
});

addLookup('dataset', DatasetType);

builder.queryFields((t) => ({
  datasets: t.field({
    type: DatasetConnection,
    description: 'Datasets, newest first.',
    args: {
      ...pageArguments(t.arg),
      filter: t.arg({ type: DatasetFilter, description: 'Which datasets.' }),
    },
    resolve: (_, { filter, ...page }, { caller }) => listDatasets(caller, given(filter), page),
  }),
}));
