import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql } from '@/generated';
import type { FlagUse, ReportRunFragment, ReportSourceFragment } from '@/generated/graphql';
import { Facts, type Figure } from '@/kit/figures';
import { formatMoment, humanise, NO_VALUE } from '@/kit/format';
import { Panel } from '@/kit/page';
import { settingLabel } from '@/kit/settings-form';
import { METHODS } from './report-wording';

graphql(`
  fragment ReportRun on Run {
    kind
    settings
    engineVersion
    finishedAt
    method {
      title
    }
  }
`);

graphql(`
  fragment ReportSource on DataSource {
    fingerprint
    importedAt
    settings
    files {
      role
      sha256
    }
  }
`);

function Exact({ children }: { children: string }): ReactNode {
  return (
    <Text span ff="monospace" size="xs">
      {children}
    </Text>
  );
}

/** Short values go in a grid. One with a structure, such as a detector, needs the full width. */
function Settings({ settings }: { settings: unknown }): ReactNode {
  const entries = Object.entries(settings ?? {}).filter(([, value]) => value != null);
  const short: Figure[] = [];
  const long: Figure[] = [];
  for (const [name, value] of entries) {
    const label = settingLabel(name);
    const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
    if (text.length <= 40) short.push({ label, value: text });
    else long.push({ label, value: <Exact>{text}</Exact> });
  }
  return (
    <>
      {short.length > 0 && <Facts figures={short} />}
      {long.length > 0 && <Facts columns={1} figures={long} />}
    </>
  );
}

interface MethodProps {
  use: FlagUse;
  run: ReportRunFragment;
  sources: readonly ReportSourceFragment[];
}

/** Enough for someone else to check the result from the same files. */
export function MethodPanels({ use, run, sources }: MethodProps): ReactNode {
  return (
    <>
      <Panel title="Method and settings">
        <Stack>
          <Text size="sm">{METHODS[use]}</Text>
          <Facts
            figures={[
              { label: 'Analysis', value: run.method.title },
              {
                label: 'Computed',
                value: run.finishedAt ? formatMoment(run.finishedAt) : NO_VALUE,
              },
              { label: 'Earnest version', value: run.engineVersion },
            ]}
          />
          <Settings settings={run.settings} />
        </Stack>
      </Panel>
      <Panel
        title="Data fingerprint"
        description="These SHA-256 codes identify the exact files that were analysed. Any change to a file would change its code."
      >
        <Stack>
          {sources.map(({ fingerprint, importedAt, files, settings }) => (
            <Stack key={fingerprint}>
              <Facts
                columns={1}
                figures={[
                  {
                    label: `Import of ${formatMoment(importedAt)}`,
                    value: <Exact>{fingerprint}</Exact>,
                  },
                  ...files.map(({ role, sha256 }) => ({
                    label: `${humanise(role)} file`,
                    value: <Exact>{sha256}</Exact>,
                  })),
                ]}
              />
              <Settings settings={settings} />
            </Stack>
          ))}
        </Stack>
      </Panel>
    </>
  );
}
