import type { Installation } from '../screen/ports.ts';
import { DeviceFacts, findWork } from '../storage/device.ts';
import type { StateSync } from '../storage/state-sync.ts';
import type { Notices } from './notices.ts';
import type { Platform } from './platform.ts';

/** What the player is doing. Nothing is asked while they are `busy` with a game, or away. */
export type Moment = 'busy' | 'home' | 'defeat' | 'elsewhere';

/** Guards the player's data against the browser: asks it to keep them, and offers what else would help on this device. */
export class Safekeeping {
  private readonly facts: DeviceFacts;
  private hasWork = false;
  private looking = Promise.resolve();

  constructor(
    private readonly platform: Pick<Platform, 'database' | 'keepData'>,
    private readonly sync: StateSync,
    private readonly installation: Installation,
    private readonly notices: Pick<Notices, 'raise' | 'dismiss'>,
    private readonly moment: () => Moment,
  ) {
    this.facts = new DeviceFacts(platform.database);
  }

  /** Called whenever the screen, the stored data or the installation may have changed. */
  look(): void {
    this.looking = this.looking.then(() => this.step());
  }

  /** Does so once on each device, only where the app can be installed, and never over a lost game. */
  async suggestInstalling(): Promise<void> {
    if (this.moment() === 'defeat') return;
    if (this.installation.way && (await this.facts.claim('install'))) this.notices.raise('install');
  }

  /** The offer to bring games into an empty installed app stands until the player has answered it. */
  closeOfferToBring(): void {
    this.notices.dismiss('bring');
    this.looking = this.looking.then(async () => void (await this.facts.claim('bring')));
  }

  private async step(): Promise<void> {
    const { facts, installation, notices } = this;
    if (this.moment() === 'busy') return;
    if (!this.hasWork) {
      const { hasWork, isWhole } = await findWork(this.sync);
      this.hasWork = hasWork;
      if (installation.isApart && hasWork) notices.dismiss('bring');
      else if (installation.isApart && isWhole && (await facts.isDue('bring'))) notices.raise('bring');
    }
    if (!this.hasWork || this.moment() === 'busy') return;
    // A browser that has refused a site may agree once it is installed. Firefox leaves its question open.
    if (await facts.claim(installation.isInstalled ? 'keep-data-installed' : 'keep-data'))
      void this.platform.keepData();
    // Safari clears a site after a week without a visit, so its players cannot wait for a first finished game.
    if (installation.way !== 'prompt' && this.moment() === 'home') await this.suggestInstalling();
  }
}
