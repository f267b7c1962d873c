import { language } from './language.ts';

const region = (): string => language().region ?? language().tag;

function dateFormat(options: Intl.DateTimeFormatOptions): (date: Date | number) => string {
  const formats: Record<string, Intl.DateTimeFormat | undefined> = {};
  return (date) => {
    // A format keeps the time zone that it was made in, and a traveller's changes.
    const key = `${region()} ${new Date(date).getTimezoneOffset()}`;
    return (formats[key] ??= new Intl.DateTimeFormat(region(), options)).format(date);
  };
}

export const dateAndTime = dateFormat({ dateStyle: 'medium', timeStyle: 'short' });
export const dayAndMonth = dateFormat({ day: 'numeric', month: 'short' });
export const weekdayLetter = dateFormat({ weekday: 'narrow' });

interface WithWeekInfo {
  getWeekInfo?(): { firstDay: number };
  readonly weekInfo?: { firstDay: number };
}

/** For Firefox, which does not say: where the app's languages are spoken and the week starts on Sunday. */
const SUNDAY_FIRST = 'BR CA CO DO GT HK HN IN JM JP KE MO MX MZ NI PA PE PH PK PR PT PY SG SV TW US VE ZA'.split(' ');

/** From 1 for Monday to 7 for Sunday. */
export function firstWeekday(): number {
  const locale = new Intl.Locale(region()) as Intl.Locale & WithWeekInfo;
  const week = locale.getWeekInfo?.() ?? locale.weekInfo;
  return week?.firstDay ?? (SUNDAY_FIRST.includes(locale.maximize().region!) ? 7 : 1);
}
