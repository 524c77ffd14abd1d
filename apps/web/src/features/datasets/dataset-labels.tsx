import type { ReactNode } from 'react';
import type { DatasetKind, DatasetStatus } from '@/generated/graphql';
import { formatCount, formatNumber } from '@/kit/format';
import { ToneBadge, type Tone } from '@/kit/tone';

export const KIND_LABELS: Record<DatasetKind, string> = {
  EXAM: 'Exam',
  TUTOR_LOG: 'Tutor log',
  FEATURE_TABLE: 'Feature table',
  ROSTER: 'Roster',
};

const STATUSES: Record<DatasetStatus, [Tone, string]> = {
  QUEUED: ['neutral', 'Waiting'],
  IMPORTING: ['info', 'Importing'],
  PREVIEWED: ['caution', 'To confirm'],
  READY: ['good', 'Imported'],
  FAILED: ['serious', 'Refused'],
};

export function DatasetStatusBadge({ status }: { status: DatasetStatus }): ReactNode {
  const [tone, label] = STATUSES[status];
  return <ToneBadge tone={tone}>{label}</ToneBadge>;
}

export function isImporting(dataset?: { status: DatasetStatus } | null): boolean {
  return dataset?.status === 'QUEUED' || dataset?.status === 'IMPORTING';
}

export function formatBytes(bytes: number): string {
  if (bytes < 1e3) return formatCount(bytes, 'byte');
  return bytes < 1e6 ? `${formatNumber(bytes / 1e3)} kB` : `${formatNumber(bytes / 1e6, 1)} MB`;
}
