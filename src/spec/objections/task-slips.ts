import { call, equation, iff } from '../../expr/build.js';

import { approximate } from '../../expr/numeric.js';
import { pretty } from '../../expr/print.js';
import type { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { contains, literalValue, sameTree, symbolsOf } from '../../expr/walk.js';
import { minus, over } from '../../kernel/geometry/arithmetic.js';
import { ifReadable } from '../faults.js';
import type { Ledger, Place } from '../ledger.js';
import { asSource, mathsIn, splitMarkup } from '../markup.js';
import { strangeWords } from '../scene/names.js';
import { bothSigns, endsOf, isStatement, lastSide, linesOf } from '../statements.js';
import { isAmong } from './lines.js';

/** A step's claims, and the names of the objects that it shows. */
export interface Evidence {
  readonly claims: readonly Expr[];
  readonly visible: readonly string[];
}

const ASKS_FOR_VALUE =
  /^(?:what is|work out|calculate|evaluate|find|simplify|expand|factor|factori[sz]e) (?:the value of )?(.{1,200}?)[?.]?$/i;
const TRAILING_UNIT = /(?<=[\d)π]) (?:[a-z]{2,}|m)[²³]?$/;

const hasWords = (source: string, ledger: Ledger): boolean =>
  /[A-Za-z]{2}/.test(source) &&
  (/\b(?:the|of|to|when)\b/.test(source) || strangeWords(source, ledger.letters()).length > 0);

const sidesIn = (claim: Expr): Expr[] =>
  linesOf(claim).flatMap((line) => (line.kind === 'relation' ? line.sides.flatMap(bothSigns) : []));

/** Whether two values are shown to differ, even if one of them counts degrees or percent. */
function differ(first: Expr, second: Expr, ledger: Ledger, place: Place): boolean {
  if (sameTree(first, second) || ifReadable(() => ledger.seemsTo(true, equation(first, second), place))) return false;
  const readings = [second, call('degrees', second), call('percent', second)];
  return readings.every(
    (other) => ifReadable(() => ledger.checkInPlace('', equation(first, other), place))?.status === 'refuted',
  );
}

/** Whether an option whose text is all maths shows something other than its claim. */
export function misstates(text: string, claim: Expr, all: readonly Expr[], ledger: Ledger, place: Place): boolean {
  const { scene } = ledger;
  const source = asSource(splitMarkup(text)).trim().replace(TRAILING_UNIT, '');
  const listed = source.replace(/^only /i, '').split(/, | and | or /);
  const numbers = listed.map((item) =>
    /^[-−]?[\d./]+$/.test(item) ? ifReadable(() => literalValue(scene.parse(item))) : undefined,
  );
  if (listed.join() !== source && numbers.every((number) => number !== undefined)) {
    const isClaimed = (number: Rational): boolean =>
      contains(claim, (node) => Math.abs(approximate(node)) === Math.abs(number.toNumber()) && !isStatement(node));
    return !numbers.every(isClaimed);
  }
  const shown = hasWords(source, ledger) ? undefined : ifReadable(() => scene.parse(source));
  if (!shown || shown.kind === 'list' || shown.kind === 'constant') return false;
  if (isStatement(shown)) {
    if (isAmong(shown, [claim]) || linesOf(shown).some((line) => line.kind === 'logic')) return false;
    if (isAmong(shown, all)) return true;
    const stands = (other: Expr) => ifReadable(() => ledger.check('', iff(shown, other), place.moved))?.status;
    const verdicts = [shown, claim].map((each) => ifReadable(() => ledger.check('', each, place.moved))?.status);
    const ends = endsOf(claim);
    if (ends) return ends.every((end) => stands(end) === 'refuted');
    return ledger.prover.premises.covers(shown) && verdicts.includes('proved') && verdicts.includes('refuted');
  }
  const ending = lastSide(claim);
  if (shown.kind === 'symbol' || (ending === claim && claim.kind !== 'relation')) return false;
  // The side that all the options share is the question, and not an answer to it.
  const own = sidesIn(claim).filter(
    (side) => !all.every((other) => sidesIn(other).some((each) => sameTree(each, side))),
  );
  if (own.some((side) => contains(side, (node) => sameTree(node, shown))) && own.every((side) => side !== ending))
    return false;
  const sides = isStatement(ending) ? own : [ending, ...own];
  return sides.length > 0 && sides.every((side) => differ(side, shown, ledger, place));
}

/** The expression of a prompt such as "What is $3 + 4$?" or "What is {a} × {b}?". */
export function askedFor(prompt: string, ledger: Ledger): Expr | undefined {
  const source = ASKS_FOR_VALUE.exec(asSource(splitMarkup(prompt)))?.[1];
  if (!source || hasWords(source, ledger)) return undefined;
  const asked = ifReadable(() => ledger.scene.parse(source));
  // In "What is 100%?" the whole is left unsaid.
  return asked && !isStatement(asked) && asked.kind !== 'list' && !/^[\d.]+ ?%$/.test(source) ? asked : undefined;
}

/** Says so if a prompt asks outright for a value, and the right answer is another. */
export function promptMismatch(prompt: string, answer: Expr, ledger: Ledger, place: Place): string | undefined {
  const asked = askedFor(prompt, ledger);
  const letters = asked ? symbolsOf(asked) : [];
  const isFixed = (name: string): boolean =>
    ledger.scene.known.has(name) || (ledger.answers.length === 1 && ledger.question?.problem.unknowns.join() === name);
  if (!asked || !letters.every(isFixed) || !differ(asked, answer, ledger, place)) return undefined;
  return `The prompt asks for ${pretty(asked)}, which is not ${pretty(answer)}. Mend the prompt or the answer.`;
}

/** An `equals` that repeats the answer checks nothing, so the answer must be measured, claimed or drawn in the step. */
export function unsupported(
  prompt: string,
  written: Expr,
  value: Expr,
  { claims, visible }: Evidence,
  ledger: Ledger,
): string | undefined {
  const { scene, prover } = ledger;
  if (symbolsOf(written).some((name) => scene.has(name) || scene.mentionsFigure({ kind: 'symbol', name })))
    return undefined;
  const isIt = (node: Expr): boolean =>
    sameTree(node, written) ||
    (!isStatement(node) && Math.abs(prover.premises.estimate(node) - prover.premises.estimate(value)) < 1e-12);
  const claimed = claims.flatMap((claim) => (endsOf(claim) ? sidesIn(lastSide(claim)) : claim));
  const drawn = visible.flatMap((name) => {
    const { result, style, written: definition } = scene.object(name) ?? {};
    // A reader sees the numbers of a diagram, a graph or a labelled object, but not the coordinates of a bare shape.
    const isLegible =
      result?.kind === 'diagram' ? !result.diagram.lines?.length : result?.kind === 'graph' || style?.label;
    if (!definition || !isLegible) return [];
    const [from, to] = result?.kind === 'graph' ? (result.through ?? []) : [];
    return from && to ? [definition, over(minus(to.y, from.y), minus(to.x, from.x))] : definition;
  });
  const quoted = mathsIn(splitMarkup(prompt)).map((source) => ifReadable(() => scene.parse(source)));
  if (quoted.some((expr) => expr && isIt(expr))) return undefined;
  if ([...ledger.answers, ...claimed, ...drawn].some((expr) => contains(expr, isIt))) return undefined;
  return '"equals" only repeats the answer. Give the working that leads to it, such as "3*4" or "area(t1)".';
}
