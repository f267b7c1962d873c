import { t } from '../i18n/messages/chapter-titles.ts';
import type { ChapterId } from '../learning/chapters.ts';

export const chapterTitle = (id: ChapterId): string => t(id);
