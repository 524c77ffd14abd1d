import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point one way: each workspace lists the ones that it may import. */
const layers = {
  'packages/core': [],
  'packages/formats': ['core'],
  'packages/db': [],
  'packages/domain': ['core', 'formats', 'db'],
  'apps/api': ['core', 'formats', 'db', 'domain'],
  'apps/worker': ['core', 'formats', 'db', 'domain'],
  'apps/web': [],
  'apps/cli': ['core', 'formats', 'db', 'domain', 'api', 'worker'],
};

const boundaries = Object.entries(layers).map(([workspace, allowed]) => ({
  files: [`${workspace}/src/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^@earnest/(?!(${allowed.join('|')})(/|$))`,
            message: `${workspace} may import only: ${allowed.join(', ') || 'no other workspace'}.`,
          },
          { regex: '^\\.\\./.*/src/', message: 'Import another workspace by its package name.' },
          ...(workspace === 'packages/core'
            ? [{ regex: '^node:', message: 'The core is pure: it does no I/O.' }]
            : []),
        ],
      },
    ],
  },
}));

export default typescript.config(
  { ignores: ['**/{dist,generated,out,.next,.turbo,.cache}/**', '**/next-env.d.ts'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['{apps,packages}/*/src/**', 'scripts/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      eqeqeq: ['error', 'smart'],
    },
  },
  { files: ['apps/web/src/**'], ...reactHooks.configs.flat.recommended },
  { files: ['**/test/**'], languageOptions: { globals: globals.jest } },
  boundaries,
);
