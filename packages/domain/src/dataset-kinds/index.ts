import type { DatasetKind } from '@earnest/db';
import type { DatasetCodec } from './dataset-kind';
import { examCodec } from './exam';

export * from './dataset-kind';
export * from './exam';

export const DATASET_CODECS: Partial<Record<DatasetKind, DatasetCodec>> = { EXAM: examCodec };

export function codecOf(kind: DatasetKind): DatasetCodec {
  const codec = DATASET_CODECS[kind];
  if (!codec) throw new Error(`There is no codec for datasets of kind ${kind}.`);
  return codec;
}
