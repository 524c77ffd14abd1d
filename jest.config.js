import { availableParallelism } from 'node:os';

const shared = {
  transform: { '\\.ts$': '<rootDir>/test/support/transformer.js' },
  extensionsToTreatAsEsm: ['.ts'],
  modulePathIgnorePatterns: ['/\\.next/', '/\\.cache/'],
};

export default {
  testTimeout: 120_000,
  maxWorkers: Math.min(4, availableParallelism()),
  testSequencer: './test/support/sequencer.js',
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['<rootDir>/{packages,apps}/*/test/**/*.test.ts'],
    },
    // These start the built command.
    ...['server', 'browser', 'faults'].map((displayName) => ({
      ...shared,
      displayName,
      testMatch: [`<rootDir>/test/${displayName}/**/*.test.ts`],
      globalSetup: '<rootDir>/test/support/prepare-template.js',
    })),
  ],
};
