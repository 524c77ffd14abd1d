import { join } from 'node:path';
import type { Command } from 'commander';
import { tableOf } from '@earnest/core/common';
import { simulateTutor, tutorSimulationSettings } from '@earnest/core/gaming';
import { observationsTable, plainLogChunks } from '@earnest/formats/tutor';
import { say } from '../terminal/report';
import { addSettingOptions, settingsFrom } from '../terminal/settings-options';
import { writeOutput, writeTables } from '../terminal/write-output';

export function addTutorSimulation(simulate: Command): void {
  const tutor = simulate
    .command('tutor')
    .description('A tutor log in which some students game, with classroom observations.')
    .requiredOption('--out <folder>', 'The folder to write the files to.')
    .action(async (options: { out: string }) => {
      const { log, observations, truth } = simulateTutor(
        settingsFrom(options, tutorSimulationSettings),
      );
      const truthRows = truth.map(({ kind, gamingShare }, row) => ({
        student_id: log.studentIds[row],
        lesson: log.lessons[row],
        kind,
        gaming_share: gamingShare,
      }));
      await writeTables(
        { observations: observationsTable(observations), truth: tableOf(truthRows) },
        options.out,
      );
      await writeOutput(plainLogChunks(log), join(options.out, 'log.csv'));
      say(`Wrote simulated log.csv, observations.csv, truth.csv to ${options.out}.`);
    });
  addSettingOptions(tutor, tutorSimulationSettings);
}
