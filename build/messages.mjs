// Checks the ICU messages in locales/, and compiles them to typed modules. `node build/messages.mjs` runs it alone.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/compile-module.js';
import { declare } from './messages/declarations.mjs';
import { faultsInLocale, languageTags, naming, readLocale, ROOT } from './messages/locales.mjs';
import { pseudoMessage } from './messages/pseudo-language.mjs';

const HEADER = '// Made by build/messages.mjs. Edit the files in locales/, and not this one.\n// @ts-nocheck\n';

/** A file that stays the same is not touched, so that no watcher wakes. */
function write(file, code) {
  const path = join(ROOT, 'src/i18n/messages', file);
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path) || readFileSync(path, 'utf8') !== HEADER + code) writeFileSync(path, HEADER + code);
}

/** The compiler would bring its own plural rules. This has the module ask `Intl`. */
function compile(language, sections) {
  const rules = Object.defineProperty(() => {}, 'name', { value: language });
  rules.cardinals = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  rules.toString = () => `(count) => pluralForm(${JSON.stringify(language)}, count)`;
  return compileModule(new MessageFormat(rules, { returnType: 'values', localeCodeFromKey: () => null }), sections);
}

/** Each message is known by the place of its English, since the keys would be a fifth of the download. */
function writeLocale(name, language, english, translate) {
  const sections = mapValues(english, (messages, section) =>
    Object.keys(messages).map((key) => translate(section, key)),
  );
  // The compiler writes an array as an object, with a line for each index.
  const code = compile(language, sections).replace(
    /\{((?:\n {4}"\d+": .*)+\n {2})\}/g,
    (_, lines) => `[${lines.replace(/^ {4}"\d+":/gm, '')}]`,
  );
  write(`locales/${name}.ts`, `import { pluralForm } from '../../intl.ts';\n${code};\n`);
}

/** A section holds its own English, which so loads with the code that uses it. */
function writeSection(section, messages) {
  const declarations = Object.entries(messages).map(([key, message]) =>
    naming(`locales/en.json, ${section}, "${key}"`, () => declare(key, message)),
  );
  write(
    `${section}.ts`,
    `import { catalog, type Value } from '../catalog.ts';
import { pluralForm } from '../intl.ts';
${compile('en', { [section]: messages }).replace('export default', 'const english =')};
interface Messages {
${declarations.join('\n')}
}
export const { t, phrase, inEnglish } = catalog<Messages>('${section}', english);
`,
  );
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

export function compileMessages() {
  const english = readLocale('en');
  for (const [section, messages] of Object.entries(english)) writeSection(section, messages);
  const others = languageTags().filter((tag) => tag !== 'en');
  for (const tag of others) {
    const translated = readLocale(tag);
    const faults = faultsInLocale(translated, english, tag);
    if (faults.length > 0) throw new Error(faults.join('\n'));
    writeLocale(tag, tag, english, (section, key) => translated[section][key]);
  }
  const downloads = others.map((tag) => `  '${tag}': () => import('./${tag}.ts'),\n`);
  write('locales/downloads.ts', `export default {\n${downloads.join('')}};\n`);
  writeLocale('pseudo', 'en', english, (section, key) => pseudoMessage(english[section][key]));
}

if (process.argv[1] === import.meta.filename) compileMessages();
