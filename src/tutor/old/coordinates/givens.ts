// The points, slopes and equations that a problem on the coordinate plane gives.
import { Rational } from '../../../expr/rational.js';
import { symbolsOf } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import type { Relation } from '../equations/statements.js';
import { allOf } from '../reading/lists.js';
import { readMaths } from '../reading/maths.js';
import { NUMBER, type Words } from '../reading/words.js';
import type { Point } from './line.js';
import type { Direction } from './line-equation.js';

export const POINT =
  /(?:\b[A-Z]\d?(?: is(?: at)?(?: the point)?| has coordinates)? ?=? ?)?\( ?([^(),=]+(?:\([^()]*\))?) ?[,;] ?([^(),=]+(?:\([^()]*\))?) ?\)/;
const TERM =
  '(?:\\\\[lg]eq?|\\\\?(?:sqrt|cbrt|abs|d?frac|left|right|cdot)|(?<![a-z])(?:[fgh](?= ?\\()|[xy](?![a-z-]|\\b-[a-z]{2})|[xy](?=-(?![a-z]{2})))(?![a-z])|\\.\\d|[\\d()|{}+*/^²³√·×½⅓⅔¼¾-])';
const RUN = `${TERM}(?: ?${TERM})*`;
export const STATEMENT = new RegExp(`${RUN} ?(?:<=|>=|[=<>≤≥]) ?${RUN}`, 'i');
export const BARE_FUNCTION = new RegExp(`(?<=(?:graph|plot|sketch|of|parabola) )(?=[^a-z]*(?:sqrt|abs|x))${RUN}$`, 'i');
const IS = '(?: (?:of|is|equal to))?(?: m| [bc])? ?[=:]? ?';
export const SLOPE = new RegExp(
  `(?:(?:slope|gradient)${IS}|\\bm ?= ?)(${NUMBER}|undefined|zero)(?![\\d.]*[a-z(])|(undefined|zero) (?:slope|gradient)|\\b(horizontal|vertical)\\b`,
  'i',
);
const interceptPattern = (axis: string, letter: string): RegExp =>
  new RegExp(`(?:\\b${axis}[- ]?int(?:ercept)?${IS}${letter})(${NUMBER})(?![\\d.]*[a-z(])`, 'i');
const [X_GIVEN, Y_GIVEN] = [interceptPattern('x', ''), interceptPattern('y', '|\\b[bc] ?= ?')];
const GIVEN_MIDPOINT =
  /mid-? ?point(?: [A-Z])?(?: of (?:(?:a|the) )?(?:line )?(?:segment ?)?(?:[A-Z]{2})?)? (?:(?:is|has coordinates) (?:at )?|(?=.*\bend ?point\b)|(?<=\bend ?point\b.*))(?:[A-Z] ?)?(?<after>\([^()]*\))|(?<before>\([^()]*\)) is the mid-? ?point/;
/** Beyond this, doubles cannot place the points on the page. */
const LARGEST = 1e12;

function numberIn(text = ''): Rational | undefined {
  const expr = readMaths(text);
  const value = expr && symbolsOf(expr).length === 0 ? exactValue(expr) : undefined;
  return value && Math.abs(value.toNumber()) <= LARGEST ? value : undefined;
}

export interface Givens {
  readonly points: Point[];
  readonly statements: Relation[];
  readonly slope?: Direction & { kind: 'slope' };
  /** The letters that name the points. */
  readonly names: readonly string[];
  /** The place among the points of one that is said to be a midpoint. */
  readonly middle?: number;
  /** The values of x for a table. */
  readonly inputs: readonly Rational[];
}

export function takeGivens(words: Words): Givens | undefined {
  words.take(/(?<=\b(?:with|and|has)(?: an?| the)? )[xy][- ]?intercept(?= (?:of |at |is )?\()/i);
  const inputs = takeInputs(words);
  const middleAt = GIVEN_MIDPOINT.exec(words.rest)?.groups;
  const matches = words.takeAll(POINT);
  const pairs = matches.map(([, x, y]) => [numberIn(x), numberIn(y)]);
  const middle = middleAt && matches.findIndex(([text]) => text.endsWith(middleAt.after ?? middleAt.before ?? ''));
  const names = matches.flatMap(([text]) => /^[A-Z]/.exec(text)?.[0] ?? []);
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
  return (
    inputs && {
      points,
      statements: relations,
      slope: steepness ? { kind: 'slope', slope } : undefined,
      names,
      middle,
      inputs,
    }
  );
}

const MOST_INPUTS = 12;
const LISTED = new RegExp(`\\b(?:when|for|at|using|with) x ?= ?((?:${NUMBER}(?:, ?|,? and )){2,}${NUMBER})`, 'i');
const RANGES = [
  `\\b(?:for |with |using )?(?:(?:the )?values of )?x(?: values)? (?:from|between) (${NUMBER}) (?:to|and) (${NUMBER})`,
  `\\bfrom x ?= ?(${NUMBER}) to (?:x ?= ?)?(${NUMBER})`,
  `\\b(?:for|where) (${NUMBER}) ?(?:<=|≤) ?x ?(?:<=|≤) ?(${NUMBER})`,
].map((source) => new RegExp(source, 'i'));

/** The values of x that a table is to have: none if it is not said, and undefined if they cannot be tabulated. */
function takeInputs(words: Words): readonly Rational[] | undefined {
  const listed = words.take(LISTED)?.[1]?.split(/,? and |, ?/);
  if (listed) return listed.length <= MOST_INPUTS ? allOf(listed.map(numberIn)) : undefined;
  const range = RANGES.map((pattern) => words.take(pattern)).find(Boolean);
  if (!range) return [];
  const [from, to] = range.slice(1).map(numberIn);
  const count = from?.isInteger && to?.isInteger ? to.sub(from).toNumber() + 1 : 0;
  return from && count > 1 && count <= MOST_INPUTS
    ? Array.from({ length: count }, (_, step) => from.add(Rational.of(step)))
    : undefined;
}

/** Uses up the names of the given points and of their segment, and the name of a line. */
export function takeNames(words: Words, { names, points }: Givens): void {
  const [first, second] = names;
  if (first && second && points.length === 2) {
    words.takeAll(new RegExp(`\\b(?:${first}${second}|${second}${first}|${first}|${second})\\b`));
  } else if (names.length === 0) words.take(/(?<=line |segment |of )[A-Z]{2}\b/);
  else if (points.length === 1) words.takeAll(new RegExp(`\\b${first}\\b`));
  const line = /\b[Ll]ine ([Ll])\b/.exec(words.rest)?.[1];
  if (line) words.takeAll(new RegExp(`\\b${line}\\b`));
}
