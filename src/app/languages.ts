import { chooseLanguage, ENGLISH, language, setLanguage, type Compiled } from '../i18n/language.ts';
import downloads, { later } from '../i18n/messages/locales/downloads.ts';

type Download = () => Promise<{ readonly default?: object }>;
const LATER: Record<string, Download | undefined> = later;
const DOWNLOADS: Record<string, Download> = { en: async () => ({}), ...downloads };
if (IS_DEVELOPMENT) DOWNLOADS['en-XA'] = () => import('../i18n/messages/locales/pseudo.ts');

const withLater = async (tag: string, first?: Compiled): Promise<Compiled | undefined> =>
  first && { ...first, ...((await LATER[tag]?.())?.default as Compiled | undefined) };

/** Fetches the player's language: first the words of the game, and the others once a screen needs them. */
export class Languages {
  private asked?: string;
  private isWhole = false;

  /** Changes to the chosen language, or else to the browser's. If that fails, the language stays as it is. */
  follow(chosen: string): Promise<void> | undefined {
    const tag = chooseLanguage([chosen, ...navigator.languages], Object.keys(DOWNLOADS)) ?? ENGLISH.tag;
    if (tag === this.asked) return undefined;
    this.asked = tag;
    return this.load(tag);
  }

  /** Resolves once every screen has its words. From then on, a language is fetched whole. */
  async complete(): Promise<void> {
    const shown = language();
    const messages = await withLater(shown.tag, shown.messages);
    // A language that came meanwhile may lack them too.
    if (shown !== language()) return this.complete();
    if (!this.isWhole) setLanguage({ ...shown, messages });
    this.isWhole = true;
  }

  private async load(tag: string): Promise<void> {
    const first = (await DOWNLOADS[tag]()).default as Compiled | undefined;
    const messages = this.isWhole ? await withLater(tag, first) : first;
    // Dates go by the player's own variety of the language, if the browser names one.
    const region = navigator.languages.find((own) => chooseLanguage([own], [tag])) ?? tag;
    if (tag === this.asked) setLanguage({ tag, region, messages, locale: tag.startsWith('en') ? ENGLISH.locale : tag });
  }
}
