// Marked lines as HTML. It runs in the browser too.

import type { Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import { toMathml } from '../../../page/mathml.js';
import { isStatement } from '../../../spec/statements.js';
import { escapeHtml } from '../../../support/text.js';
import { faultIn } from '../../../tutor/mark/fault.js';
import type { Judgement } from '../../../tutor/mark/judgement.js';
import { UNNAMED, type WrittenLine } from '../../../tutor/problem/working.js';
import { decisive, type MarkedLine, typed } from '../../../tutor/tell/marking.js';
import type { ShownLine } from '../app/data.js';

const mathsHtml = (maths: Expr, faults: readonly Expr[] = [], after?: string): string =>
  maths.kind === 'constant' && isStatement(maths)
    ? typed(maths)
    : toMathml(
        maths,
        {
          marked: new Map(
            faults.map((part) => [part, part.kind === 'relation' && part === maths ? 'sign' : 'changed']),
          ),
        },
        after,
      );

/** A line typeset as it was read, if it is nothing but maths. */
export function lineHtml({ text, pieces }: WrittenLine): string {
  const isMaths = !/\p{L}{3}/u.test(text.replace(/sqrt|cbrt|abs|sin|cos|tan|and|frac/g, '')) && pieces.length > 0;
  const readings = pieces.map(({ readings }) => readings[0]);
  if (!isMaths || !readings.every((each) => each !== undefined) || symbolsOf(...readings).includes(UNNAMED))
    return escapeHtml(text);
  if (
    readings.some(({ kind }) => kind === 'list') ||
    pieces.some(({ cues }) => cues.includes('may-be-note')) ||
    /\p{Sc}/u.test(text)
  )
    return escapeHtml(text);
  return readings
    .map((maths, at) => mathsHtml(maths, [], pieces[at]?.cues.includes('continues') ? '=' : undefined))
    .join(', &ensp;');
}

/** `steps` are the judgements of the line's steps. */
export function shownLine(marked: MarkedLine, written: WrittenLine, steps: readonly Judgement[]): ShownLine {
  const { line, diagnosis } = decisive(steps) ?? {};
  const correction = diagnosis?.correction;
  if (!line || !correction) return { ...marked, html: lineHtml(written) };
  const lit = mathsHtml(
    line,
    diagnosis.missesAnswer ? [] : faultIn(line, correction),
    written.pieces[0]?.cues.includes('continues') && !isStatement(line) ? '=' : undefined,
  );
  const isAlone = steps.length === 1 && lineHtml(written).startsWith('<');
  return {
    ...marked,
    html: isAlone ? lit : `${lineHtml(written)}<p>${lit}</p>`,
    correctionHtml: mathsHtml(correction),
  };
}
