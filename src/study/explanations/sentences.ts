import type { LineName } from '../../coach/comparison.ts';
import type { Explanation } from '../../coach/explanation.ts';
import type { Phrase } from '../../i18n/phrase.ts';
import { faultTitle, sayFault, sayHarmOf } from './fault-sentences.ts';
import { meritTitle, sayMerit } from './merit-sentences.ts';
import type { Voice } from './voice.ts';

export { chooseVoice, hasLearnt, type Voice } from './voice.ts';

export const sayTitle = (explanation: Explanation, voice: Voice): string =>
  explanation.kind === 'fault' ? faultTitle(explanation, voice) : meritTitle(explanation.reason, voice);

/** It goes with `stillBoard`. A good move has one thing to say, whichever line is asked for. */
export const sayWhy = (explanation: Explanation, voice: Voice, name: LineName = 'worse'): Phrase =>
  explanation.kind === 'fault'
    ? sayFault(explanation, voice, name)
    : sayMerit(explanation.reason, voice, explanation.praise);

/** It goes with the still board for `harm`, and keeps a fault's better move back. */
export const sayHarm = (explanation: Explanation, voice: Voice): Phrase =>
  explanation.kind === 'fault' ? sayHarmOf(explanation, voice) : sayWhy(explanation, voice);
