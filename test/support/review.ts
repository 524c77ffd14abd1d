const FLAG = `id revision use status nextSteps { status } assignee { name } student { id externalId name }
  school { id name } class { id } result { id } events { type actorName fromStatus toStatus text }`;

export async function flagsOf(client, filter = {}, orderBy = 'STRONGEST') {
  const { flags } = await client.query(
    `query ($filter: FlagFilter, $orderBy: FlagOrder!) { flags(first: 200, filter: $filter, orderBy: $orderBy) { nodes { ${FLAG} } } }`,
    { filter, orderBy },
  );
  return flags.nodes;
}

async function change(client, mutation, type, input, returns) {
  const data = await client.query(
    `mutation ($input: ${type}!) { ${mutation}(input: $input) { ${returns} { ${FLAG} } userErrors { code field } } }`,
    { input },
  );
  return data[mutation];
}

const seen = (flags) => flags.map(({ id, revision }) => ({ id, revision }));

export const review = (client, flags, status, reason) =>
  change(
    client,
    'flagsReview',
    'FlagsReviewInput',
    { flags: seen(flags), status, reason },
    'flags',
  );

export const assign = (client, flags, assigneeId) =>
  change(client, 'flagsAssign', 'FlagsAssignInput', { flags: seen(flags), assigneeId }, 'flags');

export const addNote = (client, { id }, note) =>
  change(client, 'flagNoteAdd', 'FlagNoteAddInput', { id, note }, 'flag');
