import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql } from '@/generated';
import type { FlagUse, ReportRunFragment, ReportSourceFragment } from '@/generated/graphql';
import { Facts } from '@/kit/figures';
import { formatMoment, humanise, NO_VALUE } from '@/kit/format';
import { Panel } from '@/kit/page';
import { Exact, SettingsFacts } from '@/kit/settings-facts';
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
          <SettingsFacts settings={run.settings} />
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
              <SettingsFacts settings={settings} />
            </Stack>
          ))}
        </Stack>
      </Panel>
    </>
  );
}
