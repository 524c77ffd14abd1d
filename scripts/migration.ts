// `npm run db:check` fails if prisma/schema.prisma has drifted from the migrations.
// `npm run db:migration -- NAME` writes the difference as the next migration.
// Both use Prisma's WebAssembly schema engine, which needs no download and no server.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import * as engine from '@prisma/schema-engine-wasm/schema_engine_bg';
import {
  bindMigrationAwareSqlAdapterFactory,
  ColumnTypeEnum as Type,
  type SqlDriverAdapter,
} from '@prisma/driver-adapter-utils';
import { MIGRATIONS_FOLDER, readMigrations } from '../packages/db/src/migrate';

/** By PostgreSQL's type id. The catalogue's other types are text. */
const COLUMN_TYPES: Record<number, (typeof Type)[keyof typeof Type]> = {
  16: Type.Boolean,
  18: Type.Character,
  20: Type.Int64,
  21: Type.Int32,
  23: Type.Int32,
  26: Type.Int64,
  700: Type.Float,
  701: Type.Double,
  1003: Type.TextArray,
  1005: Type.Int32Array,
  1007: Type.Int32Array,
  1009: Type.TextArray,
  1015: Type.TextArray,
};

const pglite = await PGlite.create();
for (const { sql } of await readMigrations()) await pglite.exec(sql);

const unsupported = (): never => {
  throw new Error('A comparison only reads.');
};
const adapter: SqlDriverAdapter = {
  provider: 'postgres',
  adapterName: 'pglite',
  async queryRaw({ sql, args }) {
    const { fields, rows } = await pglite.query<unknown[]>(sql, args, { rowMode: 'array' });
    return {
      columnNames: fields.map((field) => field.name),
      columnTypes: fields.map((field) => COLUMN_TYPES[field.dataTypeID] ?? Type.Text),
      rows,
    };
  },
  executeRaw: async ({ sql, args }) => (await pglite.query(sql, args)).affectedRows ?? 0,
  executeScript: unsupported,
  startTransaction: unsupported,
  dispose: async () => undefined,
};

const binary = await readFile(
  new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm')),
);
const { instance } = await WebAssembly.instantiate(binary, {
  './schema_engine_bg.js': { ...engine } as WebAssembly.ModuleImports,
});
engine.__wbg_set_wasm(instance.exports);
(instance.exports.__wbindgen_start as () => void)();

const files = [{ path: 'schema.prisma', content: await readFile('prisma/schema.prisma', 'utf8') }];
const schemaEngine = await engine.SchemaEngine.new(
  { datamodels: [[files[0].path, files[0].content]] },
  () => undefined,
  bindMigrationAwareSqlAdapterFactory({
    provider: 'postgres',
    adapterName: 'pglite',
    connect: async () => adapter,
    connectToShadowDb: unsupported,
  }),
);
const { exitCode, stdout } = await schemaEngine.diff({
  from: { tag: 'schemaDatasource', files, configDir: '.' },
  to: { tag: 'schemaDatamodel', files },
  script: true,
  exitCode: true,
  filters: { externalTables: [], externalEnums: [] },
});
await pglite.close();

const [name] = process.argv.slice(2);
if (exitCode === 0) console.log('The migrations match the schema.');
else if (name) {
  const folder = new URL(
    `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}/`,
    MIGRATIONS_FOLDER,
  );
  await mkdir(folder);
  await writeFile(new URL('migration.sql', folder), `${stdout?.trim()}\n`);
  console.log(`Wrote ${folder.pathname}migration.sql`);
} else {
  console.error(
    `The schema has drifted. Run "npm run db:migration -- NAME" to write:\n\n${stdout}`,
  );
  process.exitCode = 1;
}
