// Writes schema.graphql from the code.
//   --check    fails if that file is stale, a part has no description, or a breaking change is not in the changelog
//   --release  also makes this schema the one that later changes are compared with
import { readFile, writeFile } from 'node:fs/promises';
import { buildSchema, parse, print, printSchema, visit } from 'graphql';
import { unannouncedBreaks, undescribedParts } from '../apps/api/src/graphql/schema-checks';
import { schema } from '../apps/api/src/schema';

const FILE = 'schema.graphql';
const RELEASED_FILE = 'apps/api/released.graphql';
const text = `${printSchema(schema)}\n`;

if (process.argv.includes('--check')) {
  const [committed, released, changelog] = await Promise.all(
    [FILE, RELEASED_FILE, 'CHANGELOG.md'].map((path) => readFile(path, 'utf8')),
  );
  const faults = [
    ...(committed === text ? [] : [`${FILE} is stale. Run "npm run schema".`]),
    ...undescribedParts(schema).map((part) => `${part} has no description.`),
    ...unannouncedBreaks(buildSchema(released), schema, changelog).map(
      (change) =>
        `This breaks programs. Undo it, or quote it under "Unreleased" in CHANGELOG.md: ${change}`,
    ),
  ];
  for (const fault of faults) console.error(fault);
  process.exitCode = Number(faults.length > 0);
} else await writeFile(FILE, text);

if (process.argv.includes('--release')) {
  const bare = visit(parse(text), {
    StringValue: (_, key) => (key === 'description' ? null : undefined),
  });
  await writeFile(RELEASED_FILE, `# Written by "npm run schema -- --release".\n\n${print(bare)}\n`);
}
