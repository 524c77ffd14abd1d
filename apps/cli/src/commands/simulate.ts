import type { Command } from 'commander';
import { booleanColumn, numberColumn, textColumn } from '@earnest/core/common';
import { itemTable } from '@earnest/core/exam';
import { examSimulationSettings, simulateExam } from '@earnest/core/simulation';
import { examFileTables } from '@earnest/formats/exam';
import { say } from '../terminal/report';
import { addSettingOptions, settingsFrom } from '../terminal/settings-options';
import { writeTables } from '../terminal/write-output';

/** Returns `earnest simulate`, to which other kinds of data can be added. */
export function addSimulateCommands(program: Command): Command {
  const simulate = program
    .command('simulate')
    .description('Writes simulated data whose truth is known.');

  const exam = simulate
    .command('exam', { isDefault: true })
    .description('An exam on which some students had an unfair advantage.')
    .requiredOption('--out <folder>', 'The folder to write the files to.')
    .action(async (options: { out: string }) => {
      const simulated = simulateExam(settingsFrom(options, examSimulationSettings));
      const tables = {
        ...examFileTables(simulated.exam),
        'true-items': itemTable(simulated.exam.items, simulated.trueItems),
        truth: [
          textColumn('student_id', simulated.exam.studentIds),
          numberColumn('theta', simulated.abilities),
          booleanColumn('advantage', simulated.hadAdvantage),
        ],
      };
      const written = await writeTables(tables, options.out);
      say(`Wrote simulated ${written.join(', ')} to ${options.out}.`);
    });
  addSettingOptions(exam, examSimulationSettings);
  return simulate;
}
