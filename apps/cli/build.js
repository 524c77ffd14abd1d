import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

/** Server libraries load from node_modules. The rest is bundled, so that a file command starts fast. */
const SERVER_LIBRARIES = [
  '@apollo/*',
  '@as-integrations/*',
  '@electric-sql/*',
  '@pothos/*',
  '@prisma/*',
  'better-auth',
  'compression',
  'dataloader',
  'express',
  'express-rate-limit',
  'fs-native-extensions',
  'graphql',
  'graphql-scalars',
  'helmet',
  'pg',
  'pg-boss',
  'pino',
  'piscina',
  'prom-client',
];

await rm('dist', { recursive: true, force: true });
await build({
  entryPoints: {
    earnest: 'src/earnest.ts',
    'compute-thread': '../worker/src/compute-thread.ts',
    'database-thread': '../../packages/db/src/embedded/database-thread.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  sourcemap: 'linked',
  sourcesContent: false,
  external: SERVER_LIBRARIES,
  // Bundled CommonJS libraries require Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
