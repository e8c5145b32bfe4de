import { labelName } from '../split/labels.js';
import { CHOICES } from './vocabulary.js';

type Style = Parameters<typeof labelName>[0];

export interface List {
  /** Absent for bullets. */
  style?: Style;
  count: number;
  holdsOptions?: boolean;
}

const CHOSEN: readonly (readonly [RegExp, Style])[] = [
  [/\\alph|^\W*a\W*$/, 'lower'],
  [/\\Alph|^\W*A\W*$/, 'upper'],
  [/\\roman|^\W*i\W*$/, 'roman'],
  [/\\arabic|^\W*1\W*$/, 'number'],
];

/** A list that begins inside `open`. `lastCount` is where the list before it ended, which it may resume. */
export function newList(name: string, options: string, open: readonly List[], lastCount: number): List {
  if (CHOICES.test(name)) return { style: 'upper', count: 0, holdsOptions: true };
  const numbered = open.filter(({ style }) => style).length;
  const usual = name === 'tasks' ? 'lower' : ((['number', 'lower', 'roman'] as const)[numbered] ?? 'upper');
  const style = CHOSEN.find(([pattern]) => pattern.test(options))?.[1] ?? usual;
  const count = /resume/.test(options) ? lastCount : Number(/start ?= ?(\d+)/.exec(options)?.[1] ?? 1) - 1;
  return { count, style: /itemize|description/.test(name) ? undefined : style };
}

export const nextLabel = (list: List): string | undefined => list.style && labelName(list.style, ++list.count);
