import type { Command } from 'commander';
import { runAnalysis, type AnalysisDefinition, type AnalysisOutput } from '@earnest/core/analysis';
import { InputError, textColumn, type Notice } from '@earnest/core/common';
import {
  detectionAnalysis,
  tableTrainingAnalysis,
  trainingAnalysis,
  transferAnalysis,
  type TrainingModel,
  type TutorData,
} from '@earnest/core/gaming';
import { fileAt } from '@earnest/formats/sheet';
import {
  detectorJson,
  readDetector,
  readFeatureTable,
  readTutor,
  tutorReadingSettings,
} from '@earnest/formats/tutor';
import { reportNotices, reportSummary, terminalProgress } from '../terminal/report';
import { addSettingOptions, settingsFrom } from '../terminal/settings-options';
import { writeOutput, writeTable, writeTables } from '../terminal/write-output';
import { reportStudy } from './gaming-report';

interface GamingOptions {
  observations?: string;
  detector?: string;
  featureTable?: boolean;
  out?: string;
  tables?: string;
}

const OUT = ['--out <file>', 'Write the table here instead of to standard output.'] as const;
const OBSERVATIONS = ['--observations <file>', 'How often each student was seen gaming.'] as const;

export function addGamingCommands(program: Command): void {
  const gaming = program.command('gaming').description('Detects gaming the system in tutor logs.');

  const detect = gaming
    .command('detect')
    .description(detectionAnalysis.description)
    .argument('<logs...>', 'The tutor log, or several exports, which may overlap.')
    .option('--detector <file>', 'A trained detector. Without one, no observations are needed.')
    .option(...OUT)
    .option('--tables <folder>', 'Also write the gaming rates by lesson, skill and problem here.')
    .action(async (logs: string[], options: GamingOptions) => {
      const detector = options.detector && (await readDetector(fileAt(options.detector)));
      const { data, output } = await analyseLogs(detectionAnalysis, logs, options, { detector });
      const ids = [
        textColumn('student_id', data.log.studentIds),
        textColumn('lesson', data.log.lessons),
      ];
      await writeTable([...ids, ...(output.results?.table ?? [])], options.out);
    });
  addSettingOptions(detect, tutorReadingSettings);

  const train = gaming
    .command('train')
    .description(trainingAnalysis.description)
    .argument('<logs...>', 'The tutor log, or several exports, which may overlap.')
    .option(...OBSERVATIONS)
    .option(
      '--feature-table',
      'The file is a table of your own features. It is tested in 5 folds unless you say otherwise.',
    )
    .option('--out <file>', 'Write the detector here instead of to standard output.')
    .action(async (paths: string[], options: GamingOptions) => {
      const { output } = await (options.featureTable
        ? trainOnTable(paths, options)
        : analyseLogs(trainingAnalysis, paths, options));
      await writeOutput([detectorJson((output.model as TrainingModel).detector)], options.out);
    });
  addSettingOptions(train, trainingAnalysis.settings, tutorReadingSettings);

  const transfer = gaming
    .command('transfer')
    .description(transferAnalysis.description)
    .argument('<logs...>', 'The tutor log, or several exports, which may overlap.')
    .requiredOption(...OBSERVATIONS)
    .option(...OUT)
    .option('--tables <folder>', 'Also write the summary tables here.')
    .action(async (logs: string[], options: GamingOptions) => {
      const { output } = await analyseLogs(transferAnalysis, logs, options);
      reportStudy(output.tables);
      await writeTable(output.tables.transfer, options.out);
    });
  addSettingOptions(transfer, transferAnalysis.settings, tutorReadingSettings);
}

async function analyseLogs(
  definition: AnalysisDefinition<TutorData>,
  logs: string[],
  options: GamingOptions,
  settings: object = settingsFrom(options, definition.settings),
): Promise<{ data: TutorData; output: AnalysisOutput }> {
  const files = {
    logs: logs.map(fileAt),
    observations: options.observations ? fileAt(options.observations) : undefined,
  };
  const { data, notices } = await readTutor(files, settingsFrom(options, tutorReadingSettings));
  const output = analyse(definition, data, settings, notices);
  if (options.tables) await writeTables(output.tables, options.tables);
  return { data, output };
}

async function trainOnTable(
  paths: string[],
  options: GamingOptions,
): Promise<{ output: AnalysisOutput }> {
  if (paths.length > 1) throw new InputError('Give one feature table.');
  const observations = options.observations ? fileAt(options.observations) : undefined;
  const { table, notices } = await readFeatureTable({ features: fileAt(paths[0]), observations });
  return {
    output: analyse(
      tableTrainingAnalysis,
      table,
      settingsFrom(options, tableTrainingAnalysis.settings),
      notices,
    ),
  };
}

function analyse<Input>(
  definition: AnalysisDefinition<Input>,
  input: Input,
  settings: object,
  notices: Notice[],
): AnalysisOutput {
  reportNotices(notices);
  const output = runAnalysis(definition, input, settings, terminalProgress());
  reportNotices(output.notices);
  reportSummary(output.summary);
  return output;
}
