// The numbers behind a line whose reason is a formula in coordinates.
import { call } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { attempt } from '../../kernel/budget.js';
import { isZero, over, tidy } from '../../kernel/geometry/arithmetic.js';
import { type Point, squaredDistance, vector } from '../../kernel/geometry/plane.js';
import type { CheckedLine, CheckedProof } from '../../spec/checked.js';
import { figureWords } from '../../spec/proof/wording.js';
import { PROOF_PAGE } from './words.js';

const MOST_WORK = 20_000;

/** Such as "slope of AB = 4/3 and slope of CD = −3/4". Empty for any other line. */
export function workingOf({ reason, facts: [fact], status }: CheckedLine, { given, lines }: CheckedProof): string {
  const located = [...given, ...lines.filter((line) => line.status === 'proved')].flatMap(({ facts }) => facts);
  const at = (name: string | undefined): Point | undefined =>
    located.flatMap((each) => (each.kind === 'at' && each.points === name ? { x: each.x, y: each.y } : []))[0];
  const { points = '', kind } = fact ?? {};
  const segments = kind === 'collinear' ? [points.slice(0, 2), points.slice(1)] : [...new Set(points.match(/../g))];
  const words = (value: Expr): string => figureWords(tidy(value));
  const measure = (ends: string): string | undefined => {
    const [from, to] = [at(ends[0]), at(ends[1])];
    if (!from || !to) return undefined;
    if (reason === 'distance-formula') return `${ends} = ${words(call('sqrt', tidy(squaredDistance(from, to))))}`;
    const { x, y } = vector(from, to);
    return isZero(x) ? PROOF_PAGE.upright(ends) : PROOF_PAGE.slope(ends, words(over(y, x)));
  };
  if (status !== 'proved' || (reason !== 'slopes' && (reason !== 'distance-formula' || segments.length < 2))) return '';
  const measures = attempt(MOST_WORK, () => segments.map(measure));
  return Array.isArray(measures) && measures.every((each) => each !== undefined) ? PROOF_PAGE.listed(measures) : '';
}
