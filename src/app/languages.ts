import { chooseLanguage, ENGLISH, setLanguage, type Compiled } from '../i18n/language.ts';
import downloads from '../i18n/messages/locales/downloads.ts';

const DOWNLOADS: Record<string, () => Promise<{ readonly default?: object }>> = { en: async () => ({}), ...downloads };
if (IS_DEVELOPMENT) DOWNLOADS['en-XA'] = () => import('../i18n/messages/locales/pseudo.ts');

/** Fetches the player's language. */
export class Languages {
  private asked?: string;

  /** Changes to the chosen language, or else to the browser's. If that fails, the language stays as it is. */
  follow(chosen: string): Promise<void> | undefined {
    const tag = chooseLanguage([chosen, ...navigator.languages], Object.keys(DOWNLOADS)) ?? ENGLISH.tag;
    if (tag === this.asked) return undefined;
    this.asked = tag;
    return this.load(tag);
  }

  private async load(tag: string): Promise<void> {
    const messages = (await DOWNLOADS[tag]()).default as Compiled | undefined;
    // Dates go by the player's own variety of the language, if the browser names one.
    const region = navigator.languages.find((own) => chooseLanguage([own], [tag])) ?? tag;
    if (tag === this.asked) setLanguage({ tag, region, messages, locale: tag.startsWith('en') ? ENGLISH.locale : tag });
  }
}
