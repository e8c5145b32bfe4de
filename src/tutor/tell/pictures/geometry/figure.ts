import { call, list, num, quoted, symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import { SHAPE_LETTERS } from '../../../problem/geometry.js';
import { factsOf } from '../../../problem.js';
import { isClosed } from '../../../solve/algebra/trees.js';
import { drawingOf } from '../../../solve/geometry/figures.js';
import type { Question } from '../../../solve/solution.js';
import type { Standing } from '../../../solve/stories/ids.js';

/** A size that only shapes the drawing. */
export const sizeOf = (value: Expr): Expr => num(Number(approximate(value).toPrecision(12)));

/** The problem's figure with the measures that are known so far, and a question mark on those that are wanted. */
export function figureFor(
  { facts, quantities, ask }: Question,
  { shown, sizes }: Standing,
  view = '',
  sought?: string,
): Expr[] | undefined {
  const [figure] = factsOf(facts, 'shape');
  if (!figure) return undefined;
  const wanted = [
    sought,
    ...(ask.kind === 'find' ? symbolsOf(...ask.measures.filter(({ kind }) => kind === 'symbol')) : []),
  ];
  const measures = [...SHAPE_LETTERS[figure.shape].split(' '), 'K'].flatMap((letter) => {
    const [size, known] = [sizes[letter], shown[letter]];
    if (!size || letter === 'R') return [];
    const unit = quoted(quantities.find(({ name }) => name === letter)?.unit ?? '');
    const label = known ? (isClosed(known) ? unit : known) : wanted.includes(letter) && quoted('?');
    if (label) return list([symbol(letter), size, label]);
    return /^[PVSLK]$/.test(letter) ? [] : list([symbol(letter), sizeOf(size)]);
  });
  return [call('shape', quoted(drawingOf(figure.shape)), quoted(view), ...measures)];
}
