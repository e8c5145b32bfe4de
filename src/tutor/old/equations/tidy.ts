import { num, product, sum, unbracketed } from '../../../expr/build.js';
import { lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, contains, literalValue, mapChildren, sameTree } from '../../../expr/walk.js';
import type { Polynomial } from '../algebra/polynomial.js';
import { counted, math } from '../wording.js';
import { applyRules, everySide, type Move } from './move.js';
import type { Notation } from './notation.js';
import { isClosed, mapSides, nodesOf, type Relation, termsOf } from './statements.js';

const DEEPEST_BRACKETS = 4;

const isBracket = (node: Expr): boolean => node.kind === 'sum' && node.style !== 'mixed' && !isClosed(node);
const hasBracket = (term: Expr, notation: Notation): boolean => contains(notation.masked(term), isBracket);

/** Clears fractions, multiplies out and collects like terms, as far as each is needed. */
export function tidyMoves(line: Relation, notation: Notation, alwaysClear = false): Move[] {
  const clear = (current: Relation) =>
    clearFractions(current, notation, alwaysClear) ?? (alwaysClear ? clearDecimals(current, notation) : undefined);
  return applyRules(line, [
    ...Array.from({ length: DEEPEST_BRACKETS }, () => (current: Relation) => innerBrackets(current, notation)),
    clear,
    (current) => multiplyOut(current, notation),
    clear,
    (current) => collect(current, notation),
  ]);
}

/** A one- or two-step equation is quicker to undo as it stands. */
function clearFractions(line: Relation, notation: Notation, always: boolean): Move | undefined {
  const terms = line.sides.flatMap(termsOf).map((term) => ({ term, ...notation.split(term) }));
  const isFraction = ({ term, coefficient }: (typeof terms)[number]): boolean =>
    !coefficient.isInteger && contains(term, (node) => node.kind === 'quotient');
  const fractions = terms.filter(isFraction);
  const lettered = terms.filter(({ rest }) => rest.length > 0);
  const worthIt =
    fractions.some(({ term }) => hasBracket(term, notation)) ||
    (lettered.some(isFraction) && (lettered.length > 1 || (fractions.length > 1 && terms.length > line.sides.length)));
  if (fractions.length === 0 || !(worthIt || always)) return undefined;
  const multiple = Rational.of(fractions.reduce((common, { coefficient }) => lcmBig(common, coefficient.bottom), 1n));
  const amount = num(multiple);
  const to = mapSides(line, (side) => notation.scaleTerms(side, multiple));
  const partly = mapSides(line, (side) =>
    sum(
      ...termsOf(side).map((term) =>
        isFraction({ term, ...notation.split(term) }) ? notation.scaleTerms(term, multiple) : term,
      ),
    ),
  );
  const why =
    fractions.length > 1 ? `The lowest common denominator is ${math(amount)}.` : `The denominator is ${math(amount)}.`;
  return {
    title: 'Clear the fractions',
    text: `${why} Multiply every term on ${everySide(line)} by it, and the denominators cancel.`,
    from: line,
    to,
    action: { verb: 'multiply', amount },
    question: {
      prompt: `Multiply ${everySide(line)} by ${math(amount)}. What do you get?`,
      hint: 'Every term is multiplied, whether or not it is a fraction.',
      mistakes: [
        { to: partly, feedback: `The terms that are not fractions must be multiplied by ${math(amount)} too.` },
      ],
    },
  };
}

function clearDecimals(line: Relation, notation: Notation): Move | undefined {
  const placesOf = (term: Expr): number => notation.split(term).coefficient.toDecimal()?.split('.')[1]?.length ?? 0;
  const places = Math.max(...line.sides.flatMap(termsOf).map(placesOf));
  if (places === 0) return undefined;
  const multiple = Rational.of(10).pow(places);
  return {
    title: 'Clear the decimals',
    text: `The longest decimal has ${counted(places, 'place')}, so multiply every term by ${math(num(multiple))} to get whole numbers.`,
    from: line,
    to: mapSides(line, (side) => notation.scaleTerms(side, multiple)),
    action: { verb: 'multiply', amount: num(multiple) },
  };
}

function innerBrackets(line: Relation, notation: Notation): Move | undefined {
  const holdsBracket = (node: Expr): boolean => childrenOf(node).some((child) => hasBracket(child, notation));
  const simplify = (node: Expr): Expr => {
    if (!hasBracket(node, notation)) return node;
    const deeper = mapChildren(node, simplify);
    return isBracket(node) && holdsBracket(node) && sameTree(deeper, node)
      ? notation.write(notation.read(node))
      : deeper;
  };
  const to = mapSides(line, (side) => sum(...termsOf(side).map(simplify)));
  if (sameTree(to, line)) return undefined;
  const text = 'Work from the inside out: multiply out the inner brackets and collect what they leave.';
  return { title: 'Start with the inner brackets', text, from: line, to };
}

function multiplyOut(line: Relation, notation: Notation): Move | undefined {
  const first = line.sides.flatMap(termsOf).find((term) => hasBracket(term, notation));
  if (!first) return undefined;
  /** A number times one bracket keeps its order. `others` is what multiplies the terms after the first. */
  const opened = (term: Expr, others?: Rational): readonly Expr[] => {
    if (!hasBracket(term, notation)) return [term];
    const { coefficient, rest } = notation.split(term);
    if (rest.length > 1 || !rest.every(isBracket)) return termsOf(notation.write(notation.read(term)));
    return termsOf(rest[0] as Expr).flatMap((inner, at) =>
      termsOf(notation.write(notation.read(inner).scale(at > 0 && others ? others : coefficient))),
    );
  };
  const withSlip = (slipped?: Expr, others?: Rational): Relation =>
    mapSides(line, (side) =>
      sum(...termsOf(side).flatMap((term) => opened(term, term === slipped ? others : undefined))),
    );
  const brackets = line.sides.flatMap(termsOf).filter((term) => hasBracket(term, notation));
  const negative = brackets.find((term) => notation.split(term).coefficient.sign < 0);
  const tricky = negative ?? brackets.find((term) => !notation.split(term).coefficient.isOne) ?? first;
  const { coefficient, rest } = notation.split(tricky);
  const isProduct = brackets.some(
    (term) => notation.split(term).rest.some((factor) => !isBracket(factor)) || notation.split(term).rest.length > 1,
  );
  const example =
    rest.length === 1 && !coefficient.isOne
      ? `: ${math(unbracketed(tricky))} becomes ${math(sum(...opened(tricky)))}`
      : '';
  const text = isProduct
    ? 'Multiply every term of one factor by every term of the other.'
    : coefficient.isOne
      ? 'Nothing multiplies the brackets, so they can simply be dropped.'
      : coefficient.neg().isOne
        ? `A minus sign before a bracket changes the sign of every term inside${example}.`
        : `The number outside multiplies every term inside${example}.`;
  const mistakes = [
    {
      to: withSlip(tricky, coefficient.abs()),
      feedback: 'The minus sign outside applies to every term in the bracket.',
    },
    {
      to: withSlip(tricky, Rational.of(coefficient.sign)),
      feedback: 'The number outside multiplies every term in the bracket, not only the first.',
    },
  ];
  return {
    title: 'Remove the brackets',
    text,
    from: line,
    to: withSlip(),
    question: {
      prompt: 'Remove the brackets. Which line do you get?',
      hint: `Take ${math(unbracketed(tricky))} one term at a time.`,
      mistakes,
    },
  };
}

/** `-3/4` without its sign, wherever the sign was written. */
const unsigned = (term: Expr): Expr =>
  term.kind === 'neg'
    ? term.arg
    : term.kind === 'quotient' && term.top.kind === 'neg'
      ? { ...term, top: term.top.arg }
      : term;

/** Whether a term has nothing left to work out, unlike `3·0`, `2(3x)` or `-(-4)`. */
function isWorkedOut(term: Expr, notation: Notation): boolean {
  const masked = notation.masked(term);
  const inner = masked.kind === 'neg' ? masked.arg : masked;
  if (inner.kind === 'neg') return false;
  if (isClosed(inner))
    return inner.kind === 'number' || sameTree(unsigned(term), num(notation.read(term).leading.coefficient.abs()));
  const factors = nodesOf(inner, (node) => node.kind === 'product').flatMap(childrenOf);
  const numbers = factors.filter(isClosed);
  const letters = nodesOf(inner, (node) => node.kind === 'symbol').length;
  const powers = nodesOf(inner, (node) => node.kind === 'power' && node.base.kind !== 'symbol');
  return (
    numbers.length < 2 &&
    numbers.every((factor) => literalValue(factor)) &&
    powers.length === 0 &&
    letters === notation.read(term).letters.length
  );
}

function collect(line: Relation, notation: Notation): Move | undefined {
  const termCount = (polynomial: Polynomial): number => Math.max(1, polynomial.terms.length);
  const hasLikeTerms = (side: Expr): boolean => termsOf(side).length > termCount(notation.read(side));
  const isTidy = (side: Expr): boolean =>
    !hasLikeTerms(side) && termsOf(side).every((term) => isWorkedOut(term, notation));
  if (line.sides.every(isTidy)) return undefined;
  const to = mapSides(line, (side) => (isTidy(side) ? side : notation.write(notation.read(side))));
  const worked = line.sides.flatMap(termsOf).find((term) => !isWorkedOut(term, notation));
  if (worked) {
    const text = `Do the arithmetic first: ${math(worked)} is ${math(notation.write(notation.read(worked)))}.`;
    return {
      title: 'Simplify',
      text: line.sides.some(hasLikeTerms) ? `${text} Then collect like terms.` : text,
      from: line,
      to,
    };
  }
  const crowded = line.sides.filter(hasLikeTerms).flatMap((side) => likeGroups(side, notation));
  const examples = crowded
    .slice(0, 2)
    .map((group) => `${math(group)} makes ${math(notation.write(notation.read(group)))}`);
  const text = `Only terms of the same kind can be combined${examples.length > 0 ? `: ${examples.join(', and ')}` : ''}.`;
  return { title: 'Collect like terms', text, from: line, to };
}

function likeGroups(side: Expr, notation: Notation): Expr[] {
  const groups = new Map<string, Expr[]>();
  for (const term of termsOf(side)) {
    const key = [...notation.read(term).leading.powers].join();
    groups.set(key, [...(groups.get(key) ?? []), term]);
  }
  return [...groups.values()].filter((group) => group.length > 1).map((group) => sum(...group));
}

/** `a/b = c/d` as `ad = cb`. Undefined unless each side is a single term and one is a fraction. */
export function crossMultiplied(line: Relation): Relation | undefined {
  const parts = line.sides.map((side): [Expr, Expr | undefined] => {
    const inner = side.kind === 'neg' ? side.arg : side;
    if (inner.kind !== 'quotient') return [side, undefined];
    return [side.kind === 'neg' ? { kind: 'neg', arg: inner.top } : inner.top, inner.bottom];
  });
  if (parts.length !== 2 || parts.every(([, bottom]) => !bottom)) return undefined;
  return mapSides(line, (_, at) => {
    const [top, bottom] = [parts[at]?.[0] as Expr, parts[1 - at]?.[1]];
    return !bottom ? top : isClosed(bottom) ? product(bottom, top) : product(top, bottom);
  });
}
