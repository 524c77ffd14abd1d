import type { ReactNode } from 'react';
import type { AnalysisQuery } from '@/generated/graphql';
import { DataTable, type DataColumn } from '@/kit/data-table';
import { formatMoment, NO_VALUE } from '@/kit/format';
import { settingLabel } from '@/kit/settings-form';

type Version = NonNullable<AnalysisQuery['analysis']>['versions'][number];

const LONGEST_VALUE = 60;

function settingText({ settings }: Version, name: string): string {
  const value = (settings as Record<string, unknown>)[name] ?? NO_VALUE;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** Each version's settings side by side, the newest first, with what it changed in bold. */
export function AnalysisVersions({ versions }: { versions: Version[] }): ReactNode {
  const names = [...new Set(versions.flatMap(({ settings }) => Object.keys(settings as object)))];
  const columns = versions.map((version, at): DataColumn<string> => ({
    header: `Version ${version.version} · ${formatMoment(version.createdAt)}`,
    cell: (name) => {
      const text = settingText(version, name);
      const shown = text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
      return text === settingText(versions[at + 1] ?? version, name) ? (
        shown
      ) : (
        <strong>{shown}</strong>
      );
    },
  }));
  return (
    <DataTable
      label="Settings by version"
      columns={[{ header: 'Setting', cell: settingLabel }, ...columns]}
      rows={names.sort()}
    />
  );
}
