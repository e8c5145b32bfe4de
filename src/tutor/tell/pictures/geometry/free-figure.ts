import { call, list, quoted, symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import type { Shape } from '../../../problem/geometry.js';
import { sidesOf } from '../../../solve/equations/statements.js';
import { withValues } from '../../../solve/equations/truth.js';
import type { Law } from '../../../solve/geometry/laws.js';
import { isStep } from '../../../solve/step.js';
import type { Standing } from '../../../solve/stories/ids.js';
import type { Canvas } from '../../canvas.js';
import { quantityOf } from '../../english/stories/quantities.js';
import type { Part } from '../../part.js';
import { chain, worked } from '../handles.js';
import { ownName } from './figure.js';

export const shape = (kind: string, view: string, ...measures: Expr[]): Expr =>
  call('shape', quoted(kind), quoted(view), ...measures);

/** A lesson's figure in the letters of its laws, with what it found. */
export class Figure {
  private readonly sizes: Standing['sizes'];
  readonly laws: readonly Law[];

  constructor(
    readonly shape: Shape,
    { sizes }: Standing,
    private readonly part: Part,
    readonly canvas: Canvas,
  ) {
    this.sizes = sizes;
    this.laws = part.solution.steps.flatMap((step) => (isStep(step, 'state-law') ? [step.args.law] : []));
  }

  own = (letter: string): string => this.part.letters?.get(letter) ?? letter;
  size = (letter: string): number => approximate(this.sizes[this.own(letter)] ?? quoted(''));
  name = (letter: string): string => pretty(symbol(this.own(letter)));

  measure(letter: string, value: Expr): Expr {
    const unit = quantityOf(this.own(letter), this.part.question.quantities)?.unit ?? '';
    return list([symbol(letter), value, quoted(unit), ...ownName(letter, this.part)]);
  }

  /** A handle for an angle, which starts at the nearest whole degree that it can. */
  angle(letter: string, min: number, max: number): Expr {
    return this.canvas.handle(
      this.name(letter),
      min,
      max,
      Math.min(max, Math.max(min, Math.round(this.size(letter)) || min)),
      1,
      '°',
    );
  }

  /** The last law that gives one measure from these, as a line of working. */
  formula(values: Readonly<Record<string, Expr>>): { line: Expr; view: string } | undefined {
    const known = Object.fromEntries(Object.entries(values).map(([letter, value]) => [this.own(letter), value]));
    const law = this.laws.findLast(
      ({ rule }) =>
        symbolsOf(sidesOf(rule)[1]).every((name) => name in known) &&
        !symbolsOf(sidesOf(rule)[0]).some((name) => name in known),
    );
    if (!law) return undefined;
    const [subject, formula] = sidesOf(law.rule);
    const filled = withValues(formula, known);
    return { line: chain(quoted(pretty(subject)), filled, worked(filled)), view: law.view };
  }
}
