import { HARDLY_ANYBODY, type Verdict } from '../../coach/findable.ts';
import { t } from '../../i18n/messages/review.ts';

/** How many would find a move that holds, in tenths, since the model is no finer. `isOwn` if the strength is the reader's. */
export function sayShare({ findability, strength }: Verdict, isOwn: boolean): string | undefined {
  if (!findability) return undefined;
  const { share, holding } = findability;
  const tenths = Math.round(10 * share);
  const many = share < HARDLY_ANYBODY ? 'few' : tenths < 10 ? 'some' : 'all';
  return t('share', { many, tenths, isOwn, strength: strength!, isOneOfSeveral: holding.length > 1 });
}
