import { setTimeout } from 'node:timers/promises';

/** Polls until `read` gives something truthy. Jest's own time limit ends a wait that never does. */
export async function until(read, everyMs = 50) {
  for (;;) {
    const value = await read();
    if (value) return value;
    await setTimeout(everyMs);
  }
}

/** Talks to Earnest over HTTP, as a user's program would. */
export function apiClient(url, headers = {}) {
  const client = {
    url,
    headers,
    withHeaders: (more) => apiClient(url, { ...headers, ...more }),
    fetch: (path, options = {}) =>
      fetch(url + path, { ...options, headers: { ...headers, ...options.headers } }),

    /** The whole response, errors and all. */
    async request(query, variables = {}) {
      const response = await client.fetch('/graphql', {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify({ query, variables }),
      });
      return JSON.parse(await response.text());
    },

    async query(query, variables = {}) {
      const { data, errors } = await client.request(query, variables);
      if (errors) throw new Error(JSON.stringify(errors));
      return data;
    },

    /** The payload of a mutation that must succeed. */
    async mutate(query, variables = {}) {
      const [payload] = Object.values(await client.query(query, variables));
      if (payload.userErrors.length > 0) throw new Error(JSON.stringify(payload.userErrors));
      return payload;
    },

    async upload(name, body) {
      const response = await client.fetch(`/uploads/${encodeURIComponent(name)}`, {
        method: 'PUT',
        body,
      });
      if (!response.ok) throw new Error(await response.text());
      return (await response.json()).id;
    },

    /** Uploads `files`, given by role, and queues their import. */
    async importFiles(files, input = {}) {
      const uploads = await Promise.all(
        Object.entries(files).map(async ([role, body]) => ({
          role,
          uploadId: await client.upload(`${role}.csv`, body),
        })),
      );
      return client.mutate(
        'mutation ($input: DatasetImportInput!) { datasetImport(input: $input) { dataset { id } run { id } userErrors { message } } }',
        { input: { kind: 'EXAM', name: 'Algebra', files: uploads, ...input } },
      );
    },

    async startRun(input) {
      return (
        await client.mutate(
          'mutation ($input: RunStartInput!) { runStart(input: $input) { run { id } userErrors { message } } }',
          { input },
        )
      ).run;
    },

    finished: ({ id }, everyMs = 100) =>
      until(async () => {
        const { run } = await client.query(
          'query ($id: ID!) { run(id: $id) { id status error summary resultCount flaggedCount dataset { id } } }',
          { id },
        );
        return !['QUEUED', 'RUNNING'].includes(run.status) && run;
      }, everyMs),

    /** Imports an exam and waits for its analysis. */
    async analyse(files, input = {}) {
      return client.finished(
        (await client.importFiles(files, { analysis: { kind: 'PREKNOWLEDGE' }, ...input })).run,
      );
    },
  };
  return client;
}
