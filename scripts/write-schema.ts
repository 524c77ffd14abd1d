// Writes schema.graphql from the code. With --check, fails if the committed one is stale.
import { readFile, writeFile } from 'node:fs/promises';
import { printSchema } from 'graphql';
import { schema } from '../apps/api/src/schema';

const FILE = 'schema.graphql';
const text = `${printSchema(schema)}\n`;

if (!process.argv.includes('--check')) await writeFile(FILE, text);
else if ((await readFile(FILE, 'utf8')) !== text) {
  console.error(`${FILE} is stale. Run "npm run schema".`);
  process.exitCode = 1;
}
