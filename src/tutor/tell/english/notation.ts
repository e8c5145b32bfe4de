import { pretty } from '../../../expr/print.js';
import type { NotationId } from '../../problem/notation.js';
import type { Language } from '../wording.js';

export const conventions: Pick<Language['conventions'], NotationId> = {
  separators: ({ read }, words) => `${words} is read as ${read ? pretty(read) : words}.`,
};
