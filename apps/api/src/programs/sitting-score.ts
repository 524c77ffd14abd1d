import type { Cell } from '@earnest/core/common';
import { scoreSitting } from '@earnest/domain/programs';
import { builder } from '../graphql/builder';
import { RunType } from '../runs/run';
import { answerFields } from './answer-inputs';

const AnswersInput = builder.inputType('AnswersInput', {
  description: "One examinee's answers, with nothing that identifies them.",
  fields: answerFields,
});

const SittingScoreType = builder.objectRef<Record<string, Cell>>('SittingScore').implement({
  description: "What a run's model says of a sitting that the run did not include.",
  fields: (t) => ({
    status: t.string({
      description: '`ok`, or the reason why there is no result.',
      resolve: ({ status }) => String(status),
    }),
    flagged: t.boolean({
      description:
        "Whether it meets the run's flag rule by itself. For a false discovery rate of 0.05, that takes a posterior of 0.95.",
      resolve: ({ flagged }) => flagged === true,
    }),
    posterior: t.float({
      nullable: true,
      description:
        "The probability that this is more than chance and ordinary variation, at the run's prevalence.",
      resolve: ({ posterior }) => posterior as number | null,
    }),
    values: t.field({
      type: 'JSON',
      description: "Every statistic, by the column names of the command line's table.",
      resolve: (values) => values,
    }),
  }),
});

builder.objectField(RunType, 'score', (t) =>
  t.field({
    type: SittingScoreType,
    nullable: true,
    description:
      "Scores a new examinee at once with this run's item parameters and prevalence. Nothing is stored, and no flag is raised.",
    args: { sitting: t.arg({ type: AnswersInput, required: true, description: 'Their answers.' }) },
    resolve: ({ id }, { sitting }, { caller }) => scoreSitting(caller, id, sitting),
  }),
);
