// npm run bench -- [core] [commands] [server] [scale] [--no-peers] [--only=PATTERN]
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { benchCommands } from './commands';
import { benchCore } from './core';
import { FOLDER, SEED } from './inputs';
import { benchScaleOut } from './scale-out';
import { benchServer } from './server';

const GROUPS = {
  core: benchCore,
  commands: benchCommands,
  server: benchServer,
  scale: benchScaleOut,
};
const asked = process.argv.slice(2).filter((argument) => !argument.startsWith('--'));

console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, BENCH_SEED=${SEED}\n`,
);
console.log('| Work | Earnest | Peak memory | Peers |\n| --- | --- | --- | --- |');
try {
  for (const name of asked.length > 0 ? asked : Object.keys(GROUPS)) await GROUPS[name]();
} finally {
  rmSync(FOLDER, { recursive: true });
}
