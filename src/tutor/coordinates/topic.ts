import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf } from '../../expr/walk.js';
import { exactValue } from '../../kernel/exact.js';
import { plainText } from '../../spec/markup.js';
import type { MathSpec } from '../../spec/schema.js';
import { StepwiseError } from '../../support/errors.js';
import type { Relation } from '../equations/statements.js';
import { readMaths } from '../reading/maths.js';
import { NUMBER, Words } from '../reading/words.js';
import type { Request, Topic } from '../request.js';
import { math } from '../wording.js';
import { lineOf, type Point, polynomialOf } from './line.js';
import { type Direction, lineEquationLesson } from './line-equation.js';
import { type Feature, featuresLesson } from './line-features.js';
import { compareLesson, lineGraphLesson } from './line-graph.js';
import { type CurveFeature, parabolaLesson } from './parabola.js';
import { tableLesson } from './table.js';
import { distanceLesson, midpointLesson, slopeLesson } from './two-points.js';

const ABOUT_THE_PLANE =
  /slope|gradient|intercept|\bline|distance|mid-? ?point|halfway|length|how far|graph|plot|sketch|draw|vertex|turning|symmetry|m(?:ax|in)imum|parallel|perpendicular|cross|equation/i;
const HARMLESS =
  'line lines straight segment point points pair through thru passing passes pass going goes containing contains joining joins connecting between from to for which whose at on in by two following each coordinates endpoints end ends use using formula write give state identify get its then also function parabola curve quadratic linear inequality does do where having value values form put rewrite convert express change rearrange';
const POINT = /(?:\b[A-Z]\d? ?=? ?)?\( ?([^(),=]+(?:\([^()]*\))?) ?[,;] ?([^(),=]+(?:\([^()]*\))?) ?\)/;
const TERM =
  '(?:\\\\?(?:sqrt|cbrt|abs|d?frac|left|right|cdot|[lg]eq?)|(?<![a-z])(?:[fgh](?= ?\\()|[xy](?![a-z-]|\\b-[a-z]{2})|[xy](?=-(?![a-z]{2})))(?![a-z])|\\.\\d|[\\d()|{}+*/^²³√·×½⅓⅔¼¾-])';
const RUN = `${TERM}(?: ?${TERM})*`;
const STATEMENT = new RegExp(`${RUN} ?(?:<=|>=|[=<>≤≥]) ?${RUN}`, 'i');
const BARE_FUNCTION = new RegExp(`(?<=(?:graph|plot|sketch|of) )(?=[^a-z]*(?:sqrt|abs|x))${RUN}$`, 'i');
const IS = '(?: (?:of|is|equal to))?(?: m| [bc])? ?[=:]? ?';
const SLOPE = new RegExp(
  `(?:(?:slope|gradient)${IS}|\\bm ?= ?)(${NUMBER}|undefined|zero)(?![\\d.]*[a-z(])|(undefined|zero) (?:slope|gradient)|\\b(horizontal|vertical)\\b`,
  'i',
);
const interceptPattern = (axis: string, letter: string): RegExp =>
  new RegExp(`(?:\\b${axis}[- ]?int(?:ercept)?${IS}${letter})(${NUMBER})(?![\\d.]*[a-z(])`, 'i');
const [X_GIVEN, Y_GIVEN] = [interceptPattern('x', ''), interceptPattern('y', '|\\b[bc] ?= ?')];
/** Beyond this, doubles cannot place the points on the page. */
const LARGEST = 1e12;

function numberIn(text = ''): Rational | undefined {
  const expr = readMaths(text);
  const value = expr && symbolsOf(expr).length === 0 ? exactValue(expr) : undefined;
  return value && Math.abs(value.toNumber()) <= LARGEST ? value : undefined;
}

interface Givens {
  readonly points: Point[];
  readonly statements: Relation[];
  readonly slope?: Direction & { kind: 'slope' };
}

function takeGivens(words: Words): Givens | undefined {
  words.take(/(?<=\b(?:with|and|has)(?: an?| the)? )[xy][- ]?intercept(?= (?:of |at |is )?\()/i);
  const pairs = words.takeAll(POINT).map(([, x, y]) => [numberIn(x), numberIn(y)]);
  const [across, up] = [X_GIVEN, Y_GIVEN].map((pattern) => words.take(pattern)?.[1]);
  if (across) pairs.push([numberIn(across), Rational.ZERO]);
  if (up) pairs.push([Rational.ZERO, numberIn(up)]);
  if (words.take(/\borigin\b/i)) pairs.push([Rational.ZERO, Rational.ZERO]);
  const steepness = words.take(SLOPE)?.slice(1).find(Boolean)?.toLowerCase();
  const isUpright = steepness === 'undefined' || steepness === 'vertical';
  const slope = steepness === 'horizontal' ? Rational.ZERO : isUpright ? undefined : numberIn(steepness);
  const axes = words
    .takeAll(/(?<=(?:parallel|perpendicular) to (?:the )?)([xy])[- ]axis/i)
    .map(([, axis]) => (axis === 'x' ? 'y = 0' : 'x = 0'));
  const written = [...axes, ...words.takeAll(STATEMENT).map(([text]) => text)];
  const bare = written.length === 0 && pairs.length === 0 ? words.take(BARE_FUNCTION)?.[0] : undefined;
  const statements = (bare ? [`y = ${bare}`] : written).map((text) =>
    readMaths(text.toLowerCase().replace(/^[fgh] ?\(x\)/, 'y')),
  );
  const points = pairs.flatMap(([x, y]) => (x && y ? { x, y } : []));
  const relations = statements.filter(
    (item): item is Relation =>
      item?.kind === 'relation' && item.ops.length === 1 && symbolsOf(item).every((name) => /^[xy]$/.test(name)),
  );
  if (points.length < pairs.length || relations.length < statements.length || (steepness && !isUpright && !slope))
    return undefined;
  return { points, statements: relations, slope: steepness ? { kind: 'slope', slope } : undefined };
}

const QUESTIONS = {
  midpoint: /mid-? ?point|halfway/i,
  distance: /distance|length|how far(?: apart)?/i,
  intercepts: /\bx-? ?(?:intercepts? )?(?:and|&) (?:the )?y[- ]?intercepts?|(?<![xy][- ]?)\bintercepts\b/i,
  'x-intercept': /\bx[- ]?int(?:ercepts?)?\b|cross(?:es)? the x[- ]axis/i,
  'y-intercept': /\by[- ]?int(?:ercepts?)?\b|cross(?:es)? the y[- ]axis|\bintercept\b/i,
  slope: /\b(?:slopes?|gradients?)\b/i,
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

function aboutEquation(request: Request, statement: Relation, asked: readonly Question[]): MathSpec | undefined {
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
  const known = (
    ['vertex', 'axis', 'maximum', 'minimum', 'x-intercept', 'y-intercept'] satisfies CurveFeature[]
  ).filter((feature) => features.includes(feature));
  if (!height || known.length < features.length || (!isGraphed && known.length === 0)) return undefined;
  return (
    parabolaLesson(request, height, known, isGraphed) ??
    (/^(?:vertex)?$/.test(known.join()) ? tableLesson(request, height, known.length > 0) : undefined)
  );
}

function lessonFor(
  request: Request,
  { points, statements, slope }: Givens,
  asked: readonly Question[],
): MathSpec | undefined {
  const [first, second] = points;
  const [statement, another] = statements;
  const counts = `${points.length} ${statements.length} ${slope ? 1 : 0}`;
  const related = (['parallel', 'perpendicular'] as const).filter((kind) => asked.includes(kind));
  const rest = asked.filter((question) => !/equation|graph|parallel|perpendicular/.test(question)).join();
  const wantsLine = rest === '' && (asked.length > 0 || request.form !== undefined || /\bline\b/i.test(request.text));
  const areLines = statements.every((item) => item.ops[0] === '=' && lineOf(item));
  if (counts === '0 1 0' && statement) return aboutEquation(request, statement, asked);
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
  if (kind) return undefined;
  if (counts === '1 0 1' && slope) return wantsLine ? lineEquationLesson(request, first, slope) : undefined;
  if (counts !== '2 0 0' || !second) return undefined;
  if (asked.join() === 'distance') return distanceLesson(request, first, second);
  if (asked.join() === 'midpoint') return midpointLesson(request, first, second);
  if (!wantsLine && (rest !== 'slope' || asked.includes('equation'))) return undefined;
  if (first.x.equals(second.x) && first.y.equals(second.y)) {
    throw new StepwiseError('declined', 'The two points are the same, and one point does not fix a line.', {
      notUnderstood: [request.text],
      hint: 'Check the coordinates.',
    });
  }
  return wantsLine
    ? lineEquationLesson(request, first, { kind: 'point', point: second })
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

export const coordinates: Topic = {
  name: 'coordinates',
  teach(request) {
    if (!ABOUT_THE_PLANE.test(request.text) && !/slope|standard/.test(request.form ?? '')) return undefined;
    const words = new Words(request);
    words.take(
      /\b(?:by plotting points|(?:using|with|by making) a table(?: of values)?|using (?:its |the )?(?:slope and y-intercept|properties|transformations))/i,
    );
    const givens = takeGivens(words);
    if (!givens || givens.points.length + givens.statements.length === 0) return undefined;
    const asked = (Object.keys(QUESTIONS) as Question[]).filter(
      (question) => words.takeAll(QUESTIONS[question]).length > 0,
    );
    words.take(/(?<=line |segment |of )[A-Z]{2}\b/);
    const choices =
      givens.statements.length === 2
        ? 'or neither whether'
        : asked.includes('maximum') && asked.includes('minimum')
          ? 'or'
          : '';
    const lesson = words.finished(`${HARMLESS} graph ${choices}`) ? lessonFor(request, givens, asked) : undefined;
    const [opening] = lesson?.steps ?? [];
    if (opening) opening.instruction = typeset(opening.instruction, request.original);
    return lesson;
  },
};
