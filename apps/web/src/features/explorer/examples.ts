export interface Example {
  title: string;
  query: string;
  variables?: object;
}

/** The first is one that every role with access to the explorer can run. */
export const EXAMPLES: Example[] = [
  {
    title: 'Recent runs',
    query: `query Runs($first: Int!) {
  runs(first: $first) {
    totalCount
    nodes {
      id
      kind
      status
      resultCount
      flaggedCount
      exportPath(format: CSV)
    }
  }
}`,
    variables: { first: 5 },
  },
  {
    title: 'The strongest flags',
    query: `query Flags($first: Int!) {
  flags(first: $first, filter: { kind: SCORE_DIFFERENCE }) {
    totalCount
    nodes {
      id
      status
      strength
      student { externalId }
    }
    pageInfo { hasNextPage endCursor }
  }
}`,
    variables: { first: 5 },
  },
  {
    title: 'The results of the newest preknowledge run',
    query: `query Results {
  runs(first: 1, filter: { kind: PREKNOWLEDGE, status: SUCCEEDED }) {
    nodes {
      summary
      results(first: 5) {
        nodes {
          flagged
          posterior
          scoreDifference { logBf slr }
        }
      }
    }
  }
}`,
  },
  {
    title: 'Flags that have changed',
    query: `# Put endCursor into "after" to get only what changed since.
query Changes($after: String) {
  flagChanges(first: 10, after: $after) {
    nodes { id status supported updatedAt }
    pageInfo { hasNextPage endCursor }
  }
}`,
    variables: { after: null },
  },
  {
    title: 'A student by outside id',
    query: `query Student($externalId: String!) {
  studentByExternalId(externalId: $externalId) {
    id
    name
    school { name }
  }
}`,
    variables: { externalId: 'SIM0001' },
  },
  {
    title: 'Analyses and their settings',
    query: `query Methods {
  analysisMethods {
    kind
    description
    settings { name description defaultValue }
  }
}`,
  },
];
