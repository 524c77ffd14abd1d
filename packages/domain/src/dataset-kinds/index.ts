import type { DatasetKind } from '@earnest/db';
import type { DatasetCodec } from './dataset-kind';
import { examCodec } from './exam';
import { featureTableCodec } from './feature-table';
import { tutorLogCodec } from './tutor-log';

export * from './dataset-kind';
export * from './exam';

export const DATASET_CODECS: Partial<Record<DatasetKind, DatasetCodec>> = {
  EXAM: examCodec,
  TUTOR_LOG: tutorLogCodec,
  FEATURE_TABLE: featureTableCodec,
};

export function codecOf(kind: DatasetKind): DatasetCodec {
  const codec = DATASET_CODECS[kind];
  if (!codec) throw new Error(`There is no codec for datasets of kind ${kind}.`);
  return codec;
}
