import downloads from '../../src/i18n/messages/locales/downloads.ts';
import { ENGLISH, setLanguage } from '../../src/i18n/language.ts';

export const TAGS = ['en', ...Object.keys(downloads)];

/** Changes the language as Settings would, in Node or in a test of elements. */
export async function speak(tag) {
  const messages = (await downloads[tag]?.())?.default;
  setLanguage({ tag, locale: tag === 'en' ? ENGLISH.locale : tag, messages });
  globalThis.document?.documentElement.setAttribute('lang', tag);
}
