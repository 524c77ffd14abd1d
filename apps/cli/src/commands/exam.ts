import { Option, type Command } from 'commander';
import { runAnalysis, type AnalysisDefinition, type AnalysisOutput } from '@earnest/core/analysis';
import { columnValues, indexesWhere, textColumn, type Table } from '@earnest/core/common';
import type { Exam } from '@earnest/core/exam';
import {
  calibrationAnalysis,
  differencingSettings,
  erasureAnalysis,
  evidenceTables,
  explainResults,
  gainAnalysis,
  gainSettings,
  preknowledgeAnalysis,
  studyAnalysis,
  type DifferencingModel,
  type DifferencingSettings,
} from '@earnest/core/exam-analyses';
import {
  EXAM_FILE_ROLES,
  examReadingSettings,
  readExam,
  type ExamFiles,
} from '@earnest/formats/exam';
import { fileAt } from '@earnest/formats/sheet';
import { reportNotices, reportSummary, say, terminalProgress } from '../terminal/report';
import { addSettingOptions, settingsFrom } from '../terminal/settings-options';
import { writeTable, writeTables } from '../terminal/write-output';

type ExamOptions = Partial<Record<(typeof EXAM_FILE_ROLES)[number] | 'out' | 'tables', string>> &
  Partial<Pick<DifferencingSettings, 'estimator'>>;

const OUT = ['--out <file>', 'Write the table here instead of to standard output.'] as const;

export function addExamCommands(program: Command): void {
  const calibrate = program
    .command('calibrate')
    .description(calibrationAnalysis.description)
    .argument('<responses>', 'The responses file.')
    .option('--items <file>', 'The items file, for keys, models and parameters to keep.')
    .option(...OUT)
    .action(async (responses: string, options: ExamOptions) => {
      const exam = await read(responses, options);
      const { tables } = analyse(
        calibrationAnalysis,
        exam,
        settingsFrom(options, calibrationAnalysis.settings),
      );
      await writeTable(tables.items, options.out);
    });
  addSettingOptions(calibrate, calibrationAnalysis.settings, examReadingSettings);

  const difference = program
    .command('difference')
    .description(
      'Finds students who did far better on compromised items, on changed answers (--initial) or at a later sitting (--earlier).',
    )
    .argument('<responses>', 'The responses file.')
    .option('--items <file>', 'The items file: which are compromised, keys, parameters.')
    .addOption(
      new Option('--times <file>', 'Response times, for preknowledge.').conflicts([
        'initial',
        'earlier',
      ]),
    )
    .addOption(
      new Option('--initial <file>', 'The first answers, before any change.').conflicts([
        'earlier',
        'honestMean',
        'honestSd',
        'seed',
      ]),
    )
    .option('--earlier <file>', "The earlier sitting's responses.")
    .option('--students <file>', 'Attributes of the students, such as school and class.')
    .option(...OUT)
    .option(
      '--tables <folder>',
      "Write the run's other tables here, with diagnostics and each flagged student's evidence.",
    )
    .action(runDifference);
  addSettingOptions(
    difference,
    differencingSettings.omit({ diagnostics: true }),
    examReadingSettings,
  );
  // One option serves the three uses, but gains have a default of their own.
  const fdr = difference.options.find((option) => option.long === '--fdr');
  if (fdr) fdr.description += ` With --earlier: ${gainSettings.parse({}).fdr}.`;

  const study = program
    .command('study')
    .description(studyAnalysis.description)
    .argument('[responses]', "Your exam's responses. Without them the exam is simulated.")
    .option('--items <file>', 'The items file, for keys, models and parameters.')
    .option(...OUT)
    .option('--tables <folder>', "Write the paper's Table 3, scatter plot and ROC curves here.")
    .action(async (responses: string | undefined, options: ExamOptions) => {
      if (options.items && !responses) study.error('error: --items needs a responses file too.');
      const exam = responses ? await read(responses, options) : null;
      const { tables } = analyse(
        studyAnalysis,
        exam,
        settingsFrom(options, studyAnalysis.settings),
      );
      await writeTable(tables.study_conditions, options.out);
      if (options.tables) await saveTables(tables, options.tables);
    });
  addSettingOptions(study, studyAnalysis.settings, examReadingSettings);
}

async function runDifference(responses: string, options: ExamOptions): Promise<void> {
  const exam = await read(responses, options);
  const definition: AnalysisDefinition<Exam> = options.initial
    ? erasureAnalysis
    : options.earlier
      ? gainAnalysis
      : preknowledgeAnalysis;
  const { results, tables, model } = analyse(definition, exam, {
    ...settingsFrom(options, definition.settings),
    diagnostics: !!options.tables,
  });
  const table = results?.table ?? [];
  await writeTable([textColumn('student_id', exam.studentIds), ...table], options.out);
  if (!options.tables) {
    if (tables.groups.length > 0 || tables.known_cases)
      say('Add --tables FOLDER for the groups and other tables.');
    return;
  }
  const students = indexesWhere(columnValues(table, 'flagged', 'boolean'), Boolean);
  const evidence = explainResults(exam, model as DifferencingModel, {
    students,
    estimator: options.estimator,
  });
  const ids = students.map((student) => exam.studentIds[student]);
  await saveTables({ ...tables, ...evidenceTables(ids, evidence) }, options.tables);
}

async function read(responses: string, options: ExamOptions): Promise<Exam> {
  const files: ExamFiles = { responses: fileAt(responses) };
  for (const role of EXAM_FILE_ROLES) if (options[role]) files[role] = fileAt(options[role]);
  const { exam, notices } = await readExam(files, settingsFrom(options, examReadingSettings));
  reportNotices(notices);
  return exam;
}

function analyse<Input>(
  definition: AnalysisDefinition<Input>,
  input: Input,
  settings: object,
): AnalysisOutput {
  const output = runAnalysis(definition, input, settings, terminalProgress());
  reportNotices(output.notices);
  reportSummary(output.summary);
  return output;
}

async function saveTables(tables: Record<string, Table>, folder: string): Promise<void> {
  say(`Wrote ${(await writeTables(tables, folder)).join(', ')} to ${folder}.`);
}
