import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { booleanColumn, numberColumn, textColumn } from '@earnest/core/common';
import { itemTable } from '@earnest/core/exam';
import { examSimulationSettings, simulateExam } from '@earnest/core/simulation';
import { compromisedItemsTable, wideTable } from '@earnest/formats/exam';
import { say } from '../terminal/report';
import { addSettingOptions, settingsFrom } from '../terminal/settings-options';
import { writeTable } from '../terminal/write-output';

/** Returns `earnest simulate`, to which other kinds of data can be added. */
export function addSimulateCommands(program: Command): Command {
  const simulate = program
    .command('simulate')
    .description('Writes simulated data whose truth is known.');

  const exam = simulate
    .command('exam', { isDefault: true })
    .description('An exam on which some students knew the compromised items.')
    .requiredOption('--out <folder>', 'The folder to write the files to.')
    .action(async (options: { out: string }) => {
      const simulated = simulateExam(settingsFrom(options, examSimulationSettings));
      const tables = {
        'responses.csv': wideTable(simulated.exam),
        'items.csv': compromisedItemsTable(simulated.exam),
        'true-items.csv': itemTable(simulated.exam.items, simulated.trueItems),
        'truth.csv': [
          textColumn('student_id', simulated.exam.studentIds),
          numberColumn('theta', simulated.abilities),
          booleanColumn('preknowledge', simulated.hadPreknowledge),
        ],
      };
      await mkdir(options.out, { recursive: true });
      for (const [name, table] of Object.entries(tables))
        await writeTable(table, join(options.out, name));
      say(`Wrote simulated ${Object.keys(tables).join(', ')} to ${options.out}.`);
    });
  addSettingOptions(exam, examSimulationSettings);
  return simulate;
}
