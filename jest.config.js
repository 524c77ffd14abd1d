const shared = {
  transform: { '\\.ts$': '<rootDir>/test/support/transformer.js' },
  extensionsToTreatAsEsm: ['.ts'],
  modulePathIgnorePatterns: ['/\\.next/', '/\\.cache/'],
};

export default {
  testTimeout: 120_000,
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['<rootDir>/{packages,apps}/*/test/**/*.test.ts'],
    },
    {
      ...shared,
      displayName: 'server',
      testMatch: ['<rootDir>/test/server/**/*.test.ts'],
      globalSetup: '<rootDir>/test/support/prepare-template.js',
    },
    {
      ...shared,
      displayName: 'browser',
      testMatch: ['<rootDir>/test/browser/**/*.test.ts'],
      globalSetup: '<rootDir>/test/support/prepare-template.js',
    },
  ],
};
