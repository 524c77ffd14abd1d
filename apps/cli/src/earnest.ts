#!/usr/bin/env node
import { Command } from 'commander';
import { ENGINE_VERSION, InputError } from '@earnest/core/common';
import { addBackupCommands } from './commands/backup';
import { addExamCommands } from './commands/exam';
import { addGamingCommands } from './commands/gaming';
import { addTutorSimulation } from './commands/gaming-simulate';
import { addServerCommands } from './commands/server';
import { addSimulateCommands } from './commands/simulate';

const program = new Command('earnest')
  .description('Shows whose results may not reflect what they know, and how sure that is.')
  .version(ENGINE_VERSION);

addServerCommands(program);
addExamCommands(program);
addGamingCommands(program);
addTutorSimulation(addSimulateCommands(program));
addBackupCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  program.error(`error: ${error.message}`);
}
