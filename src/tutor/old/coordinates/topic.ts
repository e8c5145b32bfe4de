import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import { plainText } from '../../../spec/markup.js';
import type { MathSpec } from '../../../spec/schema.js';
import { StepwiseError } from '../../../support/errors.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { isInequality, type Relation } from '../equations/statements.js';
import { allOf } from '../reading/lists.js';
import { readMaths } from '../reading/maths.js';
import { Words } from '../reading/words.js';
import type { Request, Topic } from '../request.js';
import { math } from '../wording.js';
import { BARE_FUNCTION, type Givens, STATEMENT, takeGivens, takeNames } from './givens.js';
import { halfPlanesLesson } from './half-planes.js';
import { lineOf, lineThrough, midpointOf, type Point, polynomialOf, slopeIntercept } from './line.js';
import { lineEquationLesson } from './line-equation.js';
import { type Feature, featuresLesson } from './line-features.js';
import { compareLesson, lineGraphLesson } from './line-graph.js';
import { missingCoordinateLesson } from './missing-coordinate.js';
import { inLettersOfAxes } from './other-letters.js';
import { CURVE_FEATURES, parabolaLesson } from './parabola.js';
import { writerFor } from './plane.js';
import { collinearLesson, endpointLesson, quadrantLesson } from './positions.js';
import { tableLesson, valuesLesson } from './table.js';
import { distanceLesson, midpointLesson, slopeLesson } from './two-points.js';

const ABOUT_THE_PLANE =
  /slope|gradient|intercept|\b[xy][- ]?int\b|\bline|distance|mid-? ?point|halfway|length|how far|graph|plot|sketch|draw|vertex|turning|symmetry|m(?:ax|in)imum|parallel|perpendicular|cross|\baxes|equation|collinear|quadrant|table|rate of change|parabola|opens? |range of (?:y|f)|[<>≤≥].*[<>≤≥]|solutions|find m\b|\( ?[a-z_?] ?,|, ?[a-z_?] ?\)/i;
const HARMLESS =
  'line lines straight segment point points pair through thru passing passes pass going goes containing contains joining joins connecting between from to for which whose at on in by two following each coordinates endpoints end ends use using formula write give name show showing state identify get its then also function parabola curve quadratic linear inequality does do where having value values described label put rewrite turn convert express change rearrange';

const GIVEN_PARTS =
  /\bgiven (?:(?:the|its|a) )?(?:(?:point|y[- ]intercept) and (?:the )?)?(?:slope|gradient)(?: and (?:the )?y[- ]intercept)?/i;

const QUESTIONS = {
  bisector: /perpendicular bisector/i,
  collinear: /coll?inear|(?:lie )?on (?:the same|a|one) (?:straight )?line$/i,
  quadrant: /quadrant/i,
  table: /(?:complete |fill in |make |making )?(?:a |the )?table(?: of values)?/i,
  solutions: /\b(?:three|3) solutions|(?<=to find )solutions/i,
  lowest: /\b(?:minimum|lowest) (?:turning )?point/i,
  highest: /\b(?:maximum|highest) (?:turning )?point/i,
  midpoint: /mid-? ?point|halfway/i,
  distance: /distance|length|how far(?: apart)?/i,
  intercepts:
    /\bx-? ?(?:intercepts? )?(?:and|&) (?:the )?y[- ]?intercepts?|(?<![xy][- ]?)\bintercepts\b|(?:cross(?:es)?|cuts?|meets?) the (?:coordinate )?axes/i,
  'x-intercept': /\bx[- ]?int(?:ercepts?)?\b|(?:cross(?:es)?|cuts?|meets?) the x[- ]axis|\b(?:roots|zeroe?s)\b/i,
  'y-intercept': /\by[- ]?int(?:ercepts?)?\b|(?:cross(?:es)?|cuts?|meets?) the y[- ]axis|\bintercept\b/i,
  slope: /\b(?:slopes?|gradients?)\b|(?<!average )rate of change|(?<=find )m\b/i,
  direction: /(?:whether (?:the parabola )?)?\bopens? up(?:wards?)? or down(?:wards?)?|direction of opening/i,
  range: /\brange\b(?! of values)/i,
  'x of vertex': /\bx[- ](?:coordinate|value) of the (?:vertex|turning point)/i,
  'y of vertex': /\by[- ](?:coordinate|value) of the (?:vertex|turning point)/i,
  vertex: /vertex|turning point/i,
  axis: /(?:equation of the )?(?:axis|line) of symmetry/i,
  maximum: /\bmax(?:imum)?\b(?! point)/i,
  minimum: /\bmin(?:imum)?\b(?! point)/i,
  parallel: /parallel/i,
  perpendicular: /perpendicular/i,
  graph: /(?<!(?:of|on|does) the )\bgraph\b|\b(?:plot|sketch|draw)\b/i,
  equation: /\b(?:equations?|eqn?)\b/i,
};
type Question = keyof typeof QUESTIONS;

function heightIn(statement: Relation): Expr | undefined {
  const [left, right] = statement.sides;
  if (statement.ops[0] !== '=') return undefined;
  if (left?.kind === 'symbol' && left.name === 'y' && right && symbolsOf(right).join() === 'x') return right;
  const all = polynomialOf(statement);
  const rate = all?.degree('y') === 1 ? all.coefficient('y', 1).value : undefined;
  return rate && all?.coefficient('y', 0).scale(rate.inverse().neg()).toExpr();
}

/** A table of values, at the values of x that were given or at some that suit the equation. */
function aboutTable(request: Request, statement: Relation, asked: readonly Question[], given: readonly Rational[]) {
  const height = heightIn(statement);
  if (!height || asked.some((question) => !/graph|equation|table|solutions/.test(question))) return undefined;
  const run = Rational.of(lineOf(statement)?.slope?.bottom ?? 1);
  const steps = asked.includes('solutions') ? [0, 1, 2] : [-2, -1, 0, 1, 2];
  const inputs = given.length > 0 ? given : steps.map((step) => run.mul(Rational.of(step)));
  return valuesLesson(request, statement, height, inputs);
}

/** "The minimum point" is the vertex, if the parabola has a minimum. */
function withTurningPoints(asked: readonly Question[], height: Expr | undefined): Question[] {
  const sign = height && toPolynomial(height)?.coefficient('x', 2).value?.sign;
  return asked.map((question) =>
    question === (sign === 1 ? 'lowest' : sign === -1 ? 'highest' : '') ? 'vertex' : question,
  );
}

function aboutEquation(request: Request, statement: Relation, questions: readonly Question[]): MathSpec | undefined {
  const asked = withTurningPoints(questions, heightIn(statement));
  const isGraphed = asked.includes('graph');
  const related = (['parallel', 'perpendicular'] as const).filter((kind) => asked.includes(kind));
  const features = asked
    .flatMap((question) => (question === 'intercepts' ? ['x-intercept', 'y-intercept'] : question))
    .filter((question) => !/graph|equation|parallel|perpendicular/.test(question));
  const line = lineOf(statement);
  const isEquation = statement.ops[0] === '=';
  if (related.length > 0)
    return line && isEquation && related.length === 1 && features.join() === 'slope' && !isGraphed
      ? featuresLesson(request, statement, line, ['slope'], related[0])
      : undefined;
  if (line && features.length === 0)
    return isGraphed || request.form ? lineGraphLesson(request, statement, line) : undefined;
  if (line) {
    const known = (['slope', 'x-intercept', 'y-intercept'] satisfies Feature[]).filter((feature) =>
      features.includes(feature),
    );
    return isEquation && known.length === features.length ? featuresLesson(request, statement, line, known) : undefined;
  }
  const height = heightIn(statement);
  const known = CURVE_FEATURES.filter((feature) => features.includes(feature));
  if (!height || known.length < features.length || (!isGraphed && known.length === 0)) return undefined;
  return (
    parabolaLesson(request, height, known, isGraphed) ??
    (/^(?:vertex)?$/.test(known.join()) ? tableLesson(request, height, known.length > 0) : undefined)
  );
}

const isSame = (a: Point, b: Point): boolean => a.x.equals(b.x) && a.y.equals(b.y);

const TO_LINE_THROUGH =
  /(?:parallel|perpendicular) to (?:the|a) line (?:that |which )?(?:pass|go|join|contain|through)/i;

function relatedSlope(request: Request, first: Point, second: Point, kind: 'parallel' | 'perpendicular') {
  const other = slopeIntercept(lineThrough(first, second), writerFor(request));
  const line = lineOf(other);
  const notices = [...request.notices, `The line through the two points is ${pretty(other)}.`];
  return line && featuresLesson({ ...request, notices }, other, line, ['slope'], kind);
}

function lessonFor(
  request: Request,
  { points, statements, slope, middle, inputs }: Givens,
  asked: readonly Question[],
): MathSpec | undefined {
  const [first, second, third] = points;
  const [statement, another] = statements;
  const counts = `${points.length} ${statements.length} ${slope ? 1 : 0}`;
  const related = (['parallel', 'perpendicular'] as const).filter((kind) => asked.includes(kind));
  const rest = asked.filter((question) => !/equation|graph|parallel|perpendicular/.test(question)).join();
  const wantsLine = rest === '' && (asked.length > 0 || request.form !== undefined || /\bline\b/i.test(request.text));
  const areLines = statements.every((item) => item.ops[0] === '=' && lineOf(item));
  const isTable = inputs.length > 0 || asked.includes('table') || asked.includes('solutions');
  if (isTable) return counts === '0 1 0' && statement ? aboutTable(request, statement, asked, inputs) : undefined;
  if (middle !== undefined) {
    const [end, centre] = [points[1 - middle], points[middle]];
    return counts === '2 0 0' && asked.join() === 'midpoint' && end && centre
      ? endpointLesson(request, end, centre)
      : undefined;
  }
  if (counts === '0 1 0' && statement) return aboutEquation(request, statement, asked);
  if (counts === '1 0 0' && first && asked.join() === 'quadrant') return quadrantLesson(request, first);
  if (counts === '3 0 0' && first && second && third && asked.join() === 'collinear')
    return isSame(first, second) ? undefined : collinearLesson(request, [first, second, third]);
  if (another && points.length === 0 && !slope && statements.every((item) => /[<>]/.test(item.ops.join()))) {
    const lines = /^(?:graph)?$/.test(asked.join()) ? allOf(statements.map(lineOf)) : undefined;
    return lines && halfPlanesLesson(request, statements, lines);
  }
  if (counts === '0 2 0' && statement && another)
    return areLines && related.length > 0 && /^(?:slope)?$/.test(rest)
      ? compareLesson(request, [statement, another], related)
      : undefined;
  if (!first) return undefined;
  const [kind, otherKind] = related;
  if (counts === '1 1 0' && statement)
    return areLines && wantsLine && kind && !otherKind
      ? lineEquationLesson(request, first, { kind, to: statement })
      : undefined;
  if (kind) {
    const isOtherLine = counts === '2 0 0' && asked.join() === `slope,${kind}` && TO_LINE_THROUGH.test(request.text);
    return isOtherLine && second && !isSame(first, second) ? relatedSlope(request, first, second, kind) : undefined;
  }
  const wantsIntercept = /^y-intercept(?:,slope)?$/.test(rest) && !asked.includes('equation');
  const wanted = wantsIntercept ? (rest.endsWith('slope') ? 'both' : 'intercept') : undefined;
  if (counts === '1 0 1' && slope)
    return wantsLine || wanted ? lineEquationLesson(request, first, slope, wanted) : undefined;
  if (counts !== '2 0 0' || !second) return undefined;
  if (asked.join() === 'distance') return distanceLesson(request, first, second);
  if (asked.join() === 'midpoint') return midpointLesson(request, first, second);
  const isBisector = rest === 'bisector';
  if (!wantsLine && !wanted && !isBisector && (rest !== 'slope' || asked.includes('equation'))) return undefined;
  if (isSame(first, second)) {
    throw new StepwiseError('declined', 'The two points are the same, and one point does not fix a line.', {
      notUnderstood: [request.text],
      hint: 'Check the coordinates.',
    });
  }
  if (isBisector) {
    const to = slopeIntercept(lineThrough(first, second), writerFor(request));
    return lineEquationLesson(request, midpointOf(first, second), { kind: 'perpendicular', to, ends: [first, second] });
  }
  return wantsLine || wanted
    ? lineEquationLesson(request, first, { kind: 'point', point: second }, wanted)
    : slopeLesson(request, first, second);
}

/** Sets the equations of the quoted problem as maths. Each side is set alone, as an equation is no claim. */
function typeset(instruction: string, original: string): string {
  return [...original.matchAll(new RegExp(`\\$?(?:${STATEMENT.source}|${BARE_FUNCTION.source})\\$?`, 'gi'))].reduce(
    (text, [written]) => {
      const parts = written.replaceAll('$', '').split(/ ?(<=|>=|[=<>≤≥]) ?/);
      const set = parts.map((part, at) => {
        const side = at % 2 ? undefined : readMaths(part);
        return side ? math(side) : plainText(part.replace('<=', '≤').replace('>=', '≥'));
      });
      return text.replace(plainText(written), () => set.join(' '));
    },
    instruction,
  );
}

/** "Solve 2x - 3y < 6 for y" is the first half of graphing it. */
function inequalityForY(request: Request): MathSpec | undefined {
  const { unknown, maths = [], given } = request.command ?? {};
  const [statement, more] = maths;
  if (unknown !== 'y' || !statement || more || given?.size !== 0 || !isInequality(statement)) return undefined;
  const line = lineOf(statement);
  return line?.slope && lineGraphLesson(request, statement, line);
}

export const coordinates: Topic = {
  name: 'coordinates',
  teach(written) {
    const request = inLettersOfAxes(written);
    const forY = inequalityForY(request);
    if (forY) return forY;
    if (!ABOUT_THE_PLANE.test(request.text) && !/slope|standard|general/.test(request.form ?? '')) return undefined;
    const missing = missingCoordinateLesson(request);
    if (missing) return missing;
    const words = new Words(request);
    words.take(
      /\b(?:by plotting points|(?:using|with|by making) a table(?: of values)?|using (?:its |the )?(?:slope and y-intercept|properties|transformations))/i,
    );
    words.take(
      /(?<=write )down\b|^(?:solve|graph) (?:the solutions? (?:to|of) )?(?:the |each )?(?:system(?: of)?)?(?: linear)?(?: inequalities)?(?=:? .*[<>≤≥].*[<>≤≥])/i,
    );
    words.take(/(?<=\) )&(?= [A-Z]?\()/);
    words.take(/^use (?:slopes(?: and y-intercepts)? to|the slope to(?= write))\b/i);
    if (request.form === 'exact') words.take(/(?<=distance.*)\b(?:and )?then find the decimal approximation\b/i);
    const givens = takeGivens(words);
    if (!givens || givens.points.length + givens.statements.length === 0) return undefined;
    // "With the given slope" says what the item holds, and asks for nothing.
    if (givens.slope) words.take(GIVEN_PARTS);
    const asked = (Object.keys(QUESTIONS) as Question[]).filter(
      (question) => words.takeAll(QUESTIONS[question]).length > 0,
    );
    takeNames(words, givens);
    if (givens.middle !== undefined) words.takeAll(/\b(?:[A-Z]{1,2}|[Oo]ne|other|missing|end ?point)\b/);
    const choices =
      givens.statements.length === 2
        ? 'or neither whether'
        : asked.includes('collinear') || asked.includes('quadrant')
          ? 'whether lie lies located'
          : asked.includes('maximum') && asked.includes('minimum')
            ? 'or'
            : '';
    const lesson = words.finished(`${HARMLESS} graph ${choices}`) ? lessonFor(request, givens, asked) : undefined;
    const [opening] = lesson?.steps ?? [];
    if (opening) opening.instruction = typeset(opening.instruction, request.original);
    return lesson;
  },
};
