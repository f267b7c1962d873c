import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import typescript from 'typescript-eslint';

/** What each folder of src/ may import for its values. Types may come from anywhere: they leave no code behind. */
const MAY_IMPORT = {
  rules: [],
  game: ['rules'],
  formats: ['rules', 'game'],
  engine: ['rules'],
  coach: ['rules'],
  worker: ['rules', 'engine'],
  storage: ['rules', 'game'],
  text: ['rules/square'],
  modes: ['rules', 'game', 'formats', 'coach', 'text', 'worker/protocol'],
  ui: ['text', 'rules/square', 'game/level', 'game/pace', 'game/settings'],
  app: ['rules', 'game', 'formats', 'text', 'modes', 'ui', 'storage', 'worker/client'],
  cli: ['rules', 'game', 'formats', 'engine', 'coach', 'text'],
};

const directions = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  files: [`src/${folder}/**`],
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(?!(${[folder, ...allowed].join('|')})[/.])(${Object.keys(MAY_IMPORT).join('|')})/`,
            allowTypeImports: true,
            message: `${folder} may import only: ${allowed.join(', ') || 'nothing'}.`,
          },
        ],
      },
    ],
  },
}));

export default typescript.config(
  { ignores: ['dist', 'lib', 'training', 'test-results'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['src/ui/**'], ...lit.configs['flat/recommended'] },
  { files: ['**/*.mjs'], languageOptions: { globals: { process: 'readonly', console: 'readonly' } } },
  { rules: { eqeqeq: 'error', '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] } },
  {
    files: ['src/**', 'sw/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // Chai's assertions are bare properties.
  { files: ['test/elements/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  directions,
);
