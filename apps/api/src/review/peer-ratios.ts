import { peerRatios } from '@earnest/domain/review';
import { builder } from '../graphql/builder';
import { RunType } from '../runs/run';

builder.objectField(RunType, 'peerRatios', (t) =>
  t.floatList({
    description:
      'The signed likelihood ratios of the results that you may see, to two decimals and in rising order. A run of over 3,000 results is sampled evenly. Empty except for score differencing.',
    resolve: (run, _, { caller }) => peerRatios(caller, run),
  }),
);
