import type { Expr } from '../../expr/tree.js';
import { symbolsOf } from '../../expr/walk.js';
import { type Spot, turnAt } from '../../kernel/euclid/construction.js';
import type { CheckedProof, Lesson } from '../../spec/checked.js';
import { figureWords } from '../../spec/proof/wording.js';
import { escapeHtml } from '../../support/text.js';
import type { Lines } from './items.js';
import { marksOf } from './marks.js';
import type { ProofFigure, Trace } from './player/program.js';

/** The answer's equations, as in ∠ABC ≈ 56°. */
export const answersOf = ({ answer }: Lesson): readonly Expr[] =>
  answer?.printed?.kind === 'values' ? (answer.printed.options[0] ?? []) : [];

export const soughtIn = (lesson: Lesson): Expr[] =>
  answersOf(lesson).flatMap((each) => (each.kind === 'relation' ? each.sides.slice(0, 1) : []));

/** Books letter a polygon anticlockwise, and a line from left to right. */
function handOf({ given }: CheckedProof, { spots }: Lines): 1 | -1 {
  const facts = given.flatMap((each) => each.facts);
  const shape = facts.find(({ kind }) =>
    /^(?:triangle|polygon|parallelogram|rectangle|rhombus|square|equilateral)$/.test(kind),
  );
  const line = facts.find(({ kind }) => kind === 'collinear' || kind === 'parallel');
  const [a, b, c] = [...(shape?.points ?? line?.points ?? '')].map((point) => spots[point] as Spot);
  if (!a || !b || !c || facts.some(({ kind }) => kind === 'at')) return 1;
  return (shape ? turnAt(c, b, a) : b[0] - a[0]) < 0 ? -1 : 1;
}

export function proofFigure(lesson: Lesson, proof: CheckedProof, lines: Lines, traces: readonly Trace[]): ProofFigure {
  const located = proof.given.flatMap(({ facts }) => facts.filter((fact) => fact.kind === 'at'));
  const stated = [...proof.given, ...proof.goal].flatMap(({ facts }) => facts.map(({ points }) => points)).join('');
  const firstUse = (point: string): number =>
    proof.lines.findIndex(({ facts }) => facts.some(({ points }) => points.includes(point))) + 1 ||
    proof.lines.length + 2;
  const { unit = '' } = lesson.answer ?? {};
  return {
    figure: proof.figure,
    added: Object.fromEntries(
      proof.figure.flatMap(({ point }) => (stated.includes(point) ? [] : [[point, firstUse(point)]])),
    ),
    traces,
    hand: handOf(proof, lines),
    marks: marksOf(proof, lines, soughtIn(lesson), unit === '°' ? '' : unit),
    axes: located.length > 0 ? 1 : undefined,
    grid:
      (lesson.spec.theme?.grid ?? (located.length > 0 && located.every(({ x, y }) => symbolsOf(x, y).length === 0)))
        ? 1
        : undefined,
    coordinates: Object.fromEntries(
      located.map(({ points, x, y }) => [
        points,
        escapeHtml(`(${figureWords(x)}, ${figureWords(y)})`).replace(/[a-z](?![a-z;])/g, '`$&'),
      ]),
    ),
  };
}
