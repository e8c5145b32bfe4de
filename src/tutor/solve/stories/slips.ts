import { equation, sum } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../../expr/walk.js';
import { isClosed, termsOf } from '../algebra/trees.js';
import { flipped, isInequality, sidesOf } from '../equations/statements.js';
import { filled } from './equations.js';
import type { Slips, Values } from './ids.js';
import type { Row } from './setting.js';

/** A statement with two of its letters in each other's places. */
function withLettersSwapped(statement: Expr): Expr | undefined {
  const [a, b, more] = symbolsOf(statement);
  return a && b && !more
    ? filled(statement, { [a]: { kind: 'symbol', name: b }, [b]: { kind: 'symbol', name: a } })
    : undefined;
}

function misreadings({ fact, statement }: Row): (readonly [Slips, Expr | undefined])[] {
  if (isInequality(statement)) return [['wrong-way-inequality', flipped(statement)]];
  const [left, right] = sidesOf(statement);
  if (fact.kind === 'compare') return [['compared-backwards', withLettersSwapped(statement)]];
  const bottoms = (side: Expr): Expr[] => termsOf(side).map((term) => childrenOf(term)[1] ?? term);
  if (fact.kind === 'work') return [['added-the-times', equation(sum(...bottoms(left)), sum(...bottoms(right)))]];
  const terms = termsOf(left);
  if (fact.kind !== 'total' || terms.length < 2 || !terms.every((term) => term.kind === 'product')) return [];
  const counts = terms.map((term) => childrenOf(term).find((factor) => !isClosed(factor)) ?? term);
  return [
    ['swapped-the-rates', withLettersSwapped(statement)],
    ['forgot-the-rates', equation(sum(...counts), right)],
  ];
}

/** The statements that pupils write for a fact by mistake. Each is false at the story's true values. */
export function slipsIn(row: Row, truth: Values): { slip: Slips; statement: Expr }[] {
  return misreadings(row).flatMap(([slip, statement]) =>
    statement && approximate(filled(statement, truth)) === 0 ? { slip, statement } : [],
  );
}
