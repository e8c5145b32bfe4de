import { neg, num, ONE, power, product, sum } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { math } from '../../wording.js';
import {
  collected,
  collectedTerms,
  likeKey,
  type Monomial,
  multiplied,
  readMonomial,
  writeMonomial,
  writeTerms,
} from '../monomial.js';
import {
  baseAndExponent,
  dotted,
  exponentOf,
  factorsOf,
  hasRoot,
  isOne,
  isSum,
  opposite,
  signed,
  splitSign,
  termsOf,
  times,
} from '../parts.js';
import { area } from '../pictures.js';
import { asking, type Move, type Rule, type Setting } from '../rule.js';

const MOST_PRODUCTS = 64;
const MOST_EXPONENT = 12;

/** Every term of one factor times every term of another. */
class Grid {
  readonly rows: readonly Expr[];
  readonly columns: readonly Expr[];
  readonly cells: readonly (readonly Monomial[])[];

  constructor(
    left: Expr,
    right: Expr,
    private readonly setting: Setting,
  ) {
    [this.rows, this.columns] = [termsOf(left), termsOf(right)];
    const read = (term: Expr): Monomial => readMonomial(term) as Monomial;
    this.cells = this.rows.map((row) => this.columns.map((column) => multiplied([read(row), read(column)], setting)));
  }

  readonly cell = (row: number, column: number): Expr =>
    writeMonomial(this.cells[row]?.[column] as Monomial, this.setting);

  readonly pair = (row: number, column: number): Expr => dotted(this.rows[row] as Expr, this.columns[column] as Expr);

  /** A positive term times a negative one is written as a subtraction. */
  get pairs(): Expr[] {
    return this.rows.flatMap((row) =>
      this.columns.map((column) =>
        row.kind !== 'neg' && column.kind === 'neg' ? neg(dotted(row, column.arg)) : dotted(row, column),
      ),
    );
  }

  get terms(): Expr[] {
    return this.cells.flat().map((cell) => writeMonomial(cell, this.setting));
  }

  get total(): Expr {
    return writeTerms(collected(this.cells.flat()), this.setting);
  }

  picture(cells?: 'pairs' | 'products'): Expr | undefined {
    const empty = area(this.rows, this.columns);
    if (cells === 'pairs') return area(this.rows, this.columns, this.pair) ?? empty;
    return cells ? area(this.rows, this.columns, this.cell) : empty;
  }
}

function workOutProducts(grid: Grid): Move {
  const { rows, columns } = grid;
  const [row, column] = [rows.length - 1, columns.length - 1];
  const [from, right] = [grid.pair(row, column), grid.cell(row, column)];
  const negatives = [rows[row], columns[column]].filter((term) => term?.kind === 'neg').length;
  const signs = ['', ' A negative times a positive is negative.', ' A negative times a negative is positive.'][
    negatives
  ];
  const roots = rows.some(hasRoot) && columns.some(hasRoot) ? ' Roots multiply under one sign.' : '';
  return {
    title: 'Work out each product',
    text: `Each cell of the rectangle is its row times its column, and the whole is the sum of the cells.${signs}${roots}`,
    to: sum(...grid.terms),
    picture: grid.picture('products'),
    question:
      negatives === 2
        ? { ...asking(`What is ${math(from)}?`, [opposite(right), signs?.trim() ?? '']), from, right }
        : undefined,
  };
}

function changeSigns(bracket: Expr, setting: Setting): Move[] {
  const grid = new Grid(neg(ONE), bracket, setting);
  return [
    {
      title: 'Subtract every term',
      text: 'A minus sign in front of a bracket multiplies it by −1, so every term inside changes its sign.',
      to: sum(...grid.terms),
      picture: grid.picture('products'),
      question: asking(`What is ${math(neg(bracket))} without the bracket?`, [
        sum(grid.cell(0, 0), ...grid.columns.slice(1)),
        'The minus sign applies to every term, not only the first.',
      ]),
    },
  ];
}

function distributeTerm(multiplier: Expr, bracket: Expr, setting: Setting): [Move, Move] {
  const grid = new Grid(multiplier, bracket, setting);
  return [
    {
      title: 'Distribute',
      text: `Multiply every term in the bracket by ${math(multiplier)}. In the picture, a rectangle with that height is cut into one part for each term.`,
      to: sum(...grid.pairs),
      picture: grid.picture('pairs'),
      opening: grid.picture(),
      question: asking('Remove the bracket. Which line is right?', [
        sum(grid.pairs[0] as Expr, ...grid.columns.slice(1)),
        `${math(multiplier)} multiplies every term in the bracket, not only the first.`,
      ]),
    },
    workOutProducts(grid),
  ];
}

function multiplyBrackets(left: Expr, right: Expr, setting: Setting): Move[] {
  const grid = new Grid(left, right, setting);
  const { rows, columns } = grid;
  const isFoil = setting.method === 'foil' && rows.length === 2 && columns.length === 2;
  const strips = rows.map((row) => times(row, right));
  const corners = sum(grid.cell(0, 0), grid.cell(rows.length - 1, columns.length - 1));
  const first: Move = isFoil
    ? {
        title: 'First, Outer, Inner, Last',
        text: 'Multiply the **First** terms, the **Outer** terms, the **Inner** terms and the **Last** terms. Those are the four cells of the rectangle.',
        to: sum(...grid.pairs),
        picture: grid.picture('pairs'),
      }
    : {
        title: 'Split the first bracket',
        text: `Each term of ${math(left)} multiplies the whole of ${math(right)}. That makes one strip of the rectangle for each term.`,
        to: sum(...strips),
        picture: area(rows, [right], (row) => strips[row] as Expr),
      };
  const question = asking(
    'Multiply the brackets. Which line is right?',
    [corners, 'That leaves out some cells: every term must multiply every term of the other bracket.'],
    [
      !isFoil && sum(strips[0] as Expr, ...rows.slice(1)),
      `Every term of ${math(left)} multiplies the second bracket, not only the first.`,
    ],
  );
  return [{ ...first, question, opening: area([left], [right]) }, workOutProducts(grid)];
}

const square = (term: Expr): Expr => power(term, num(2));

/** Whether two binomials are a + b and a − b, in any order. Gives a and b. */
function conjugateParts(left: Expr, right: Expr): [same: Expr, changed: Expr] | undefined {
  const [a, b] = [collectedTerms(left), collectedTerms(right)];
  if (a?.length !== 2 || b?.length !== 2) return undefined;
  const ratios = a.map((term) =>
    b.find((other) => likeKey(other) === likeKey(term))?.coefficient.div(term.coefficient),
  );
  const [same, changed] = ['1', '-1'].map((wanted) => termsOf(left)[ratios.map(String).indexOf(wanted)]);
  return same && changed ? [same, splitSign(changed).body] : undefined;
}

function differenceOfSquares(left: Expr, right: Expr, [a, b]: [Expr, Expr], setting: Setting): Move[] {
  const grid = new Grid(left, right, setting);
  const [first, second] = [a, b].map((term) => new Grid(term, term, setting).cell(0, 0)) as [Expr, Expr];
  return [
    {
      title: 'A sum times a difference',
      text: `The brackets have the same terms, ${math(a)} and ${math(b)}, and differ in one sign. So two of the four products are opposites and cancel, leaving a difference of squares.`,
      to: sum(square(a), neg(square(b))),
      picture: grid.picture('pairs'),
      opening: area([left], [right]),
      question: asking(
        'Multiply the brackets. What is left?',
        [sum(square(a), square(b)), 'The last product is a positive times a negative.'],
        [
          sum(square(a), neg(dotted(num(2), a, b)), neg(square(b))),
          'The two mixed products have opposite signs, so they cancel.',
        ],
      ),
    },
    {
      title: 'Work out the squares',
      text: 'Square each term, with all of its factors. The two cells of the same colour add up to zero.',
      to: sum(first, neg(second)),
      picture: grid.picture('products'),
    },
  ];
}

/** With any other named method the general way is shown, not a short cut. */
const usesPatterns = (setting: Setting): boolean =>
  [undefined, 'exponent-laws', 'two-squares', 'perfect-square'].includes(setting.method);

/** 3(x + 2), −(x − 1) and (x + 1)(x + 2) */
export const distribute: Rule = (node, setting, place) => {
  const { negative, factors } = factorsOf(node);
  const brackets = factors.filter(isSum);
  const others = factors.filter((factor) => !isSum(factor));
  if (node === brackets[0] || isSum(node) || brackets.length === 0) return undefined;
  if (place.factored && factors.filter(hasRoot).length < 2) return undefined;
  // A bracket inside a longer product waits until that product is multiplied out as a whole.
  if (place.parent?.kind === 'product') return undefined;
  const read = others.map(readMonomial);
  if (!brackets.every(collectedTerms) || !read.every((each) => each !== undefined)) return undefined;
  const [left, right] = brackets as [Expr, Expr?];
  if (!right) {
    const multiplier = writeMonomial(
      multiplied([{ coefficient: Rational.of(negative ? -1 : 1), powers: [] }, ...read]),
      {
        ...setting,
        decimals: setting.decimals && !others.some((factor) => factor.kind === 'quotient'),
      },
    );
    if (isOne(multiplier)) return [{ title: 'Drop the bracket', text: 'Multiplying by 1 changes nothing.', to: left }];
    if (literalValue(multiplier)?.neg().isOne) return changeSigns(left, setting);
    const [spread, workOut] = distributeTerm(multiplier, left, setting);
    return place.inFraction
      ? [{ ...spread, to: workOut.to, picture: workOut.picture, question: undefined }]
      : [spread, workOut];
  }
  if (termsOf(left).length * termsOf(right).length > MOST_PRODUCTS) return undefined;
  const parts = usesPatterns(setting) ? conjugateParts(left, right) : undefined;
  const moves = parts ? differenceOfSquares(left, right, parts, setting) : multiplyBrackets(left, right, setting);
  if (factors.length === 2 && !negative) return moves;
  const within = (part: Expr): Expr => signed(negative, product(...others, part, ...brackets.slice(2)));
  return moves.map((move, at) => ({
    ...move,
    to: within(move.to),
    question: move.question && {
      from: at === 0 ? product(left, right) : moves[0]?.to,
      right: move.to,
      ...move.question,
    },
  }));
};

function squareOfBinomial(base: Expr, setting: Setting): Move[] {
  const grid = new Grid(base, base, setting);
  const [a, second] = grid.rows as [Expr, Expr];
  const { negative, body: b } = splitSign(second);
  const middle = signed(negative, dotted(num(2), a, b));
  const doubled = multiplied([{ coefficient: Rational.of(2), powers: [] }, grid.cells[0]?.[1] as Monomial]);
  return [
    {
      title: 'Square the bracket',
      text: `A square with side ${math(base)} is made of two smaller squares and two equal rectangles: the square of each term, and twice their product.`,
      to: sum(square(a), middle, square(b)),
      picture: grid.picture('pairs'),
      opening: area([base], [base]),
      question: asking(
        `What is ${math(square(base))}?`,
        [sum(square(a), signed(negative, square(b))), 'That leaves out the two rectangles.'],
        [sum(square(a), signed(negative, dotted(a, b)), square(b)), 'There are two equal rectangles, not one.'],
      ),
    },
    {
      title: 'Work out each part',
      text: `The two rectangles together make ${math(writeMonomial(doubled, setting))}.${negative ? ' The last square is positive: a negative times a negative.' : ''}`,
      to: sum(grid.cell(0, 0), writeMonomial(doubled, setting), grid.cell(1, 1)),
      picture: grid.picture('products'),
    },
  ];
}

/** (a + b)² → a² + 2ab + b², and (a + b)³ → (a + b)²(a + b) */
export const powerOfSum: Rule = (node, setting, place) => {
  const [[base], exponent] = [baseAndExponent(node), exponentOf(node)];
  const count = exponent?.isInteger ? exponent.toNumber() : 0;
  const terms = count >= 2 && count <= MOST_EXPONENT ? collectedTerms(base) : undefined;
  if (!terms || (place.factored && !hasRoot(base))) return undefined;
  if (count === 2 && terms.length === 2 && usesPatterns(setting)) return squareOfBinomial(base, setting);

  return [
    {
      title: 'Write the power as a product',
      text:
        count === 2
          ? 'Squaring a bracket multiplies it by itself.'
          : `The power is ${count} copies of the bracket multiplied together. Start by squaring it.`,
      to: count === 2 ? product(base, base) : product(square(base), count === 3 ? base : power(base, num(count - 2))),
      question: asking(`Which is the same as ${math({ ...node, parens: false })}?`, [
        sum(...termsOf(base).map((term) => power(term, num(count)))),
        'A power of a sum is not the sum of the powers. Try it with numbers.',
      ]),
    },
  ];
};
