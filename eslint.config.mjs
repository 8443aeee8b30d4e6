import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['build*/', '**/dist/', '**/.next/', '**/next-env.d.ts'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'prefer-const': 'error' } },
  { files: ['**/*.{js,mjs,cjs}'], ignores: ['web/'], languageOptions: { globals: globals.node } },
  { files: ['web/**', 'tests/web/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.{ts,tsx,mts}'], extends: [ts.configs.strict] },
  {
    files: ['bindings/js/src/*.ts'],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/unbound-method': 'off' }, // WebAssembly's exports have no `this`
  },
);
