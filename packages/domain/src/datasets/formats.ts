import type { ZodObject } from 'zod';
import type { DatasetKind } from '@earnest/db';
import { codecOf, DATASET_CODECS } from '../dataset-kinds';
import { rosterSettings } from '../roster';

export interface ImportFormat {
  kind: DatasetKind;
  /** The first is required. */
  roles: readonly string[];
  settings: ZodObject;
}

/** A roster has no records to analyse, and so no codec. */
export function importFormatOf(kind: DatasetKind): ImportFormat {
  const { roles, settings } =
    kind === 'ROSTER' ? { roles: ['roster'], settings: rosterSettings } : codecOf(kind);
  return { kind, roles, settings };
}

export function importFormats(): ImportFormat[] {
  return [...(Object.keys(DATASET_CODECS) as DatasetKind[]), 'ROSTER' as const].map(importFormatOf);
}
