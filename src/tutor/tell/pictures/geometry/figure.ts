import { call, list, num, quoted, symbol } from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree, symbolsOf } from '../../../../expr/walk.js';
import { SHAPE_LETTERS, type Shape } from '../../../problem/geometry.js';
import { factsOf } from '../../../problem.js';
import { isClosed } from '../../../solve/algebra/trees.js';
import { drawingOf } from '../../../solve/geometry/figures.js';
import type { Question } from '../../../solve/solution.js';
import type { Standing } from '../../../solve/stories/ids.js';
import { quantityOf } from '../../english/stories/quantities.js';
import type { Part } from '../../part.js';

/** A size that only shapes the drawing. */
export const sizeOf = (value: Expr): Expr => num(clean(approximate(value)));

export const isCounted = (view: string, shape: Shape): boolean =>
  /^(?:area|volume)$/.test(view) && /^(?:rectangle|square|box|cube|prism)$/.test(shape);

/** What a right triangle stands among: a ladder has its wall, and anything outdoors its ground. */
export function settingOf({ quantities }: Question): string {
  const labels = quantities.map(({ label }) => label).join();
  return /ladder|wall/.test(labels) ? 'ladder' : /ground|slanted/.test(labels) ? 'ground' : '';
}

/** The problem's own name for a measure of the figure: a letter in place of the law's, or the names of its ends. */
export function ownName(letter: string, { question, letters }: Part): Expr[] {
  const own = letters?.get(letter);
  const ends = / ([A-Z]{2})$/.exec(quantityOf(own ?? letter, question.quantities)?.label ?? '')?.[1];
  return own ? [symbol(own)] : ends ? [quoted(ends)] : [];
}

/** The problem's figure with the measures that are known so far, and a question mark on those that are wanted. */
export function figureFor(part: Part, { shown, sizes }: Standing, view = '', sought?: string): Expr[] | undefined {
  const { facts, quantities, ask } = part.question;
  const [figure] = factsOf(facts, 'shape');
  if (!figure) return undefined;
  const wanted = [
    sought,
    ...(ask.kind === 'find' ? symbolsOf(...ask.measures.filter(({ kind }) => kind === 'symbol')) : []),
  ];
  // "The angles are x, 2x and 3x" belongs on the figure from the start.
  const inLetters = (name: string): Expr | undefined =>
    factsOf(facts, 'is').find(({ measure, value }) => sameTree(measure, symbol(name)) && !isClosed(value))?.value;
  let hasOpenLength = false;
  const measures = [...SHAPE_LETTERS[figure.shape].split(' '), 'K'].flatMap((letter) => {
    const name = part.letters?.get(letter) ?? letter;
    const [size, known] = [sizes[name], shown[name] ?? inLetters(name)];
    if (!size || letter === 'R') return [];
    const unit = quoted(quantityOf(name, quantities)?.unit ?? '');
    const label = known ? (isClosed(known) ? unit : known) : wanted.includes(name) && quoted('?');
    hasOpenLength ||= /^[lwhs]$/.test(letter) && !(known && isClosed(known));
    if (label) return list([symbol(letter), size, label, ...ownName(letter, part)]);
    return /^[PVSLK]$/.test(letter) ||
      (letter === 'A' && !/angles?$|^angles/.test(figure.shape.replace('triangle', '')))
      ? []
      : list([symbol(letter), sizeOf(size)]);
  });
  // A grid of unit squares would give away a side that is still to be found.
  const own = hasOpenLength && isCounted(view, figure.shape) ? '' : view;
  const setting = figure.shape === 'right-triangle' && view !== 'squares' ? settingOf(part.question) : '';
  return [
    call('shape', quoted(drawingOf(figure.shape)), quoted([setting, own].filter(Boolean).join(', ')), ...measures),
  ];
}
