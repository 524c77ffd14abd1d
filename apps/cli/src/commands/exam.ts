import type { Command } from 'commander';
import { runAnalysis, type AnalysisDefinition, type AnalysisOutput } from '@earnest/core/analysis';
import { textColumn } from '@earnest/core/common';
import type { Exam } from '@earnest/core/exam';
import { calibrationAnalysis, preknowledgeAnalysis } from '@earnest/core/exam-analyses';
import {
  EXAM_FILE_ROLES,
  examReadingSettings,
  readExam,
  type ExamFiles,
} from '@earnest/formats/exam';
import { fileAt } from '@earnest/formats/sheet';
import { reportNotices, reportSummary, terminalProgress } from '../terminal/report';
import { addSettingOptions, settingsFrom } from '../terminal/settings-options';
import { writeTable } from '../terminal/write-output';

type ExamOptions = Partial<Record<(typeof EXAM_FILE_ROLES)[number] | 'out', string>>;

export function addExamCommands(program: Command): void {
  const calibrate = program
    .command('calibrate')
    .description(calibrationAnalysis.description)
    .argument('<responses>', 'The responses file.')
    .option('--items <file>', 'The items file, for keys, models and parameters to keep.')
    .option('--out <file>', 'Write the table here instead of to standard output.')
    .action(async (responses: string, options: ExamOptions) => {
      const { output } = await analyse(calibrationAnalysis, responses, options);
      await writeTable(output.tables.items, options.out);
    });
  addSettingOptions(calibrate, calibrationAnalysis.settings, examReadingSettings);

  const difference = program
    .command('difference')
    .description(preknowledgeAnalysis.description)
    .argument('<responses>', 'The responses file.')
    .requiredOption('--items <file>', 'The items file, which marks the compromised items.')
    .option('--out <file>', 'Write the table here instead of to standard output.')
    .action(async (responses: string, options: ExamOptions) => {
      const { exam, output } = await analyse(preknowledgeAnalysis, responses, options);
      await writeTable(
        [textColumn('student_id', exam.studentIds), ...(output.results?.table ?? [])],
        options.out,
      );
    });
  addSettingOptions(difference, preknowledgeAnalysis.settings, examReadingSettings);
}

async function analyse(
  definition: AnalysisDefinition<Exam>,
  responses: string,
  options: ExamOptions,
): Promise<{ exam: Exam; output: AnalysisOutput }> {
  const files: ExamFiles = { responses: fileAt(responses) };
  for (const role of EXAM_FILE_ROLES) if (options[role]) files[role] = fileAt(options[role]);
  const progress = terminalProgress();
  const { exam, notices } = await readExam(files, settingsFrom(options, examReadingSettings));
  const output = runAnalysis(
    definition,
    exam,
    settingsFrom(options, definition.settings),
    progress,
  );
  reportNotices([...notices, ...output.notices]);
  reportSummary(output.summary);
  return { exam, output };
}
