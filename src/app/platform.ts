import type { Settings } from '../player/settings.ts';
import type { Entropy, Feedback, Timer } from '../screen/ports.ts';
import type { Database } from '../storage/database.ts';
import type { Searcher } from '../worker/protocol.ts';
import type { Address } from './address.ts';
import type { Opener } from './features.ts';
import type { Installer } from './installer.ts';
import type { Languages } from './languages.ts';
import type { UpdateNews, Updates } from './updates.ts';

/** The public side of a class, which a fake can have too. */
type Public<Class> = Pick<Class, keyof Class>;

/** All that the controller needs of a browser. `main.ts` gives the real one, and tests give fakes. */
export interface Platform {
  readonly database: Database;
  readonly timer: Timer;
  readonly entropy: Entropy;
  readonly languages: Public<Languages>;
  findOpener(name: string): Promise<Opener | undefined>;
  makeAddress(onChange: () => void, closeSheet: () => void): Public<Address>;
  makeSearcher(onLost: () => void, onChange: () => void): Searcher & { warmUp(): void };
  makeInstaller(onChange: () => void): Public<Installer>;
  makeUpdates(tell: (news: UpdateNews) => void, onChange: () => void): Public<Updates>;
  isHidden(): boolean;
  playFeedback(feedback: Feedback, settings: Settings): void;
  keepData(): Promise<boolean>;
  afterPaint(step: () => void): void;
}
