import { runCautions } from '@earnest/domain/review';
import { builder } from '../graphql/builder';
import { RunType } from '../runs/run';

builder.objectField(RunType, 'cautions', (t) =>
  t.stringList({
    description:
      'What whoever decides one of its flags should know about the run as a whole. Unlike `notices`, these quote no figure, so reviewers may read them.',
    resolve: (run, _, { caller }) => runCautions(caller, run),
  }),
);
