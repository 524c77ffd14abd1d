import type { Detector } from '@earnest/db';
import { importDetector } from '@earnest/domain/detectors';
import { builder } from '../graphql/builder';
import { payloadType, withUserErrors } from '../graphql/payloads';
import { DetectorType } from './detector';

const ImportInput = builder.inputType('DetectorImportInput', {
  description: 'A detector that was trained elsewhere.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'A name that is in use gains a version.' }),
    file: t.string({ required: true, description: 'The text of the exported file.' }),
  }),
});

const DetectorPayload = payloadType<{ detector: Detector }>('Detector', (t) => ({
  detector: t.expose('detector', {
    type: DetectorType,
    nullable: true,
    description: 'The detector.',
  }),
}));

builder.mutationField('detectorImport', (t) =>
  t.field({
    type: DetectorPayload,
    description: 'Stores an exported detector.',
    args: { input: t.arg({ type: ImportInput, required: true, description: 'What to import.' }) },
    resolve: (_, { input }, { caller }) =>
      withUserErrors(async () => ({ detector: await importDetector(caller, input) })),
  }),
);
