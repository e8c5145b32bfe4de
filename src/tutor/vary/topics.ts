// Problems to start from, for practice on a topic.
import type { AskKind, Problem } from '../problem.js';

export interface Topic {
  readonly names: readonly string[];
  /** From easy to hard. */
  readonly problems: readonly string[];
  /** It stands in for a problem of these kinds that has no numbers to change. */
  readonly kinds?: readonly AskKind[];
}

const topic = (names: string, problems: readonly string[], ...kinds: AskKind[]): Topic => ({
  names: names.split(', '),
  problems,
  kinds,
});

export const topics = (): Topic[] => [
  topic(
    'negative numbers, integers, adding and subtracting integers, directed numbers',
    ['-7 + 12', '-5 - 8', '4 - (-9)', '-6 × 7', '-48 ÷ (-6)'],
    'compare',
    'divide-whole',
  ),
  topic(
    'order of operations, bidmas, bodmas, pemdas, arithmetic',
    ['7 + 3 × 4', '(9 - 4) × 3 + 8', '31 - 4(3 - 9)', '5 + 3 × 4^2'],
    'evaluate',
  ),
  topic('adding fractions, adding and subtracting fractions', ['2/7 + 3/7', '1/2 + 1/3', '3/4 + 1/6', '5/6 - 1/4']),
  topic('subtracting fractions', ['5/7 - 2/7', '1/2 - 1/3', '5/6 - 1/4']),
  topic('multiplying fractions', ['2/3 × 4/5', '3/4 × 2/9']),
  topic('dividing fractions', ['2/3 ÷ 5/7', '3/4 ÷ 9/10']),
  topic('fractions, multiplying and dividing fractions', ['2/3 × 4/5', '1/2 + 1/3', '5/6 - 1/4', '3/4 ÷ 9/10']),
  topic('mixed numbers', ['2 1/3 + 4 1/5', '3 1/2 - 1 3/4', '2 1/4 × 3 1/5']),
  topic('simplifying fractions, equivalent fractions, reducing fractions', ['Simplify 12/18', 'Simplify 45/60']),
  topic(
    'decimals, adding decimals, multiplying decimals, dividing decimals',
    ['3.4 + 1.25', '7.2 - 3.85', '1.2 × 0.4', '4.8 ÷ 0.6'],
    'recurring',
  ),
  topic('rounding, significant figures', [
    'Round 4,862 to the nearest hundred',
    'Round 3.476 to 2 dp',
    'Round 0.04718 to 2 s.f.',
  ]),
  topic('scientific notation, standard form', [
    'Write 47,000 in scientific notation',
    'Write 0.0036 in scientific notation',
  ]),
  topic(
    'prime factors, prime factorization, factor trees, primes',
    ['Find the prime factors of 60', 'Find the prime factors of 252'],
    'factors',
    'primes',
  ),
  topic(
    'hcf and lcm, gcf and lcm, hcf, gcf, lcm, highest common factor, greatest common factor, lowest common multiple, least common multiple, factors and multiples',
    ['Find the GCF of 24 and 36', 'Find the LCM of 12 and 18'],
    'gcf-lcm',
    'multiples',
  ),
  topic(
    'percentages, percent, percentage of an amount',
    ['What is 20% of 85?', '12 is what percent of 48?', '18 is 30% of what number?'],
    'percent',
  ),
  topic(
    'percentage change, percent change, percentage increase and decrease, percentage increase, percentage decrease, discounts',
    [
      'A jacket costs $60. It is 25% off. What is the sale price?',
      'Increase 80 by 15%',
      'The price of a ticket rose from $40 to $46. What is the percent increase?',
    ],
    'percent-change',
  ),
  topic('interest, simple interest, compound interest', [
    'Find the simple interest on $800 at 5% a year for 3 years.',
    '$2,000 is invested at 4% a year, compounded annually. How much is it worth after 3 years?',
  ]),
  topic(
    'ratios, sharing in a ratio, ratio and proportion',
    ['Simplify 12:18', 'Share $60 in the ratio 2:3', 'Solve 3:4 = x:20'],
    'ratio',
    'share',
  ),
  topic(
    'proportions, unit rates, rates, direct proportion',
    ['Solve x/6 = 10/4', '4 notebooks cost $12. How much do 7 notebooks cost?'],
    'proportion',
    'rate',
    'convert',
    'best-buy',
    'variation',
  ),
  topic('speed distance time, speed, motion', [
    'A train travels 180 km in 3 hours. What is its average speed?',
    'A car travels at 50 mph for 4 hours. How far does it go?',
  ]),
  topic('substitution, evaluating expressions', ['Evaluate 3x + 5 when x = 4', 'Evaluate 3x^2 - 2x when x = -4']),
  topic(
    'like terms, collecting like terms, combining like terms, simplifying expressions, expressions',
    ['Simplify 3x + 5 + 4x - 2', 'Simplify 7a + 4b - 2a + 5b', 'Simplify 3(x + 2) + 4(x - 5)'],
    'simplify',
    'describe',
    'translate',
    'rearrange',
  ),
  topic(
    'expanding brackets, expanding, distributive property, distributive law, multiplying out',
    ['Expand 3(x + 4)', 'Expand -2(5x - 3)', 'Expand 4x(2x + 7)'],
    'expand',
  ),
  topic(
    'double brackets, expanding double brackets, multiplying binomials, foil, multiplying polynomials, polynomials',
    ['Expand (x + 2)(x + 5)', 'Expand (x - 4)(x + 7)', 'Expand (2x + 3)(4x - 5)'],
  ),
  topic('square of a sum, squaring binomials, perfect squares', ['Expand (x + 3)^2', 'Expand (4x - 5)^2'], 'show'),
  topic(
    'factoring, common factors',
    ['Factor 6x + 15', 'Factor 6x^2 + 9x', 'Factor x^2 + 7x + 12', 'Factor x^2 - 25'],
    'factor',
    'common-term',
  ),
  topic('factoring quadratics, factoring trinomials', [
    'Factor x^2 + 7x + 12',
    'Factor x^2 - 3x - 10',
    'Factor 2x^2 + 7x + 3',
  ]),
  topic('difference of two squares, difference of squares', ['Factor x^2 - 25', 'Factor 4x^2 - 49']),
  topic('exponents, laws of exponents, exponent rules, indices, laws of indices, index laws, powers', [
    'Simplify x^3 * x^4',
    'Simplify (x^3)^5',
    'Simplify (12x^7)/(4x^3)',
  ]),
  topic(
    'surds, radicals, square roots, simplifying radicals, simplifying surds',
    ['Simplify sqrt(72)', 'Simplify sqrt(12) + sqrt(27)'],
    'estimate-root',
  ),
  topic(
    'algebraic fractions, rational expressions',
    ['Simplify (6x + 9)/3', 'Simplify (x^2 - 9)/(x + 3)'],
    'divide-polynomials',
    'excluded-values',
  ),
  topic('one-step equations', ['Solve x + 7 = 12', 'Solve x - 4 = 9', 'Solve 6x = 42', 'Solve x/3 = 8']),
  topic('two-step equations', ['Solve 2x + 3 = 11', 'Solve 5x - 4 = 26', 'Solve x/4 + 3 = 8', 'Solve 20 - 3x = 8']),
  topic('equations with brackets, equations with parentheses, multi-step equations', [
    'Solve 3(x + 2) = 21',
    'Solve 5(x - 3) + 4 = 24',
    'Solve 4(x + 3) = 2(x + 9)',
  ]),
  topic(
    'equations with variables on both sides, equations with unknowns on both sides, variables on both sides, unknowns on both sides',
    ['Solve 5x - 3 = 2x + 12', 'Solve 4x + 7 = 25 - 2x'],
  ),
  topic('equations with fractions', ['Solve (x + 5)/3 = 4', 'Solve x/2 + x/3 = 10']),
  topic(
    'linear equations, equations, algebra',
    ['Solve 2x + 3 = 11', 'Solve 3(x + 2) = 21', 'Solve 5x - 3 = 2x + 12'],
    'check',
  ),
  topic(
    'rearranging formulas, changing the subject, literal equations, formulas',
    ['Solve y = 3x + 5 for x', 'Solve P = 4a + 3b for b'],
    'solve',
  ),
  topic(
    'inequalities, linear inequalities, two-step inequalities',
    ['Solve 3x + 4 < 19', 'Solve 7 - 2x >= 15', 'Solve 5x - 3 > 2x + 12'],
    'root-domain',
  ),
  topic('absolute value equations, absolute value', ['Solve |x - 3| = 7', 'Solve |2x + 3| = 9']),
  topic(
    'simultaneous equations, systems of equations, systems, linear systems, systems of linear equations, elimination',
    ['Solve x + y = 9, x - y = 3', 'Solve 2x + y = 11, 3x - y = 4', 'Solve 2x + 3y = 13, 5x + 4y = 22'],
  ),
  topic(
    'quadratic equations, quadratics, quadratics by factoring',
    ['Solve x^2 = 49', 'Solve x^2 - 7x + 12 = 0', 'Solve x^2 + 3x - 10 = 0'],
    'describe-solutions',
    'fit-constant',
  ),
  topic('completing the square', ['Solve x^2 + 6x = 7 by completing the square'], 'complete-square'),
  topic('quadratic formula', [
    'Solve x^2 - 5x + 3 = 0 using the quadratic formula',
    'Solve 2x^2 + 3x - 4 = 0 using the quadratic formula',
  ]),
  topic(
    'word problems, story problems, equation word problems',
    [
      'I think of a number, multiply it by 4 and add 7. The result is 31. What is the number?',
      'A taxi charges $4 plus $3 per mile. A ride cost $25. How many miles was the ride?',
      'Adult tickets cost $8 and child tickets cost $5. 100 tickets were sold for $680. How many of each were sold?',
    ],
    'limit',
  ),
  topic('age problems, age word problems', [
    'Maya is 4 years older than her brother. The sum of their ages is 26. How old is each?',
  ]),
  topic(
    'slope, gradient, slope between two points',
    ['Find the slope between (2, 3) and (6, 11)'],
    'points',
    'compare-lines',
  ),
  topic(
    'equation of a line, straight lines, straight line graphs, slope-intercept form',
    [
      'Find the equation of the line with slope 3 through (2, 10)',
      'Find the equation of the line through (2, 5) and (4, 11)',
    ],
    'line',
    'table',
  ),
  topic(
    'pythagoras, pythagorean theorem, pythagoras theorem, right triangles',
    [
      'A right triangle has legs of 6 cm and 8 cm. Find the hypotenuse.',
      'A right triangle has a hypotenuse of 13 cm and a leg of 5 cm. Find the other leg.',
    ],
    'right-angle-test',
  ),
  topic(
    'area, area and perimeter, perimeter, areas of quadrilaterals, geometry',
    [
      'A rectangle is 8 cm long and 5 cm wide. Find its area.',
      'A rectangle is 9 m long and 4 m wide. Find its perimeter.',
      'A trapezoid has bases of 6 cm and 10 cm and a height of 4 cm. Find its area.',
    ],
    'find',
  ),
  topic('area of a triangle', ['A triangle has a base of 10 cm and a height of 6 cm. Find its area.']),
  topic('circles, area of a circle, circumference', [
    'A circle has a radius of 5 cm. Find its circumference.',
    'A circle has a radius of 3 cm. Find its area.',
  ]),
  topic('volume, surface area', [
    'A box is 5 cm long, 4 cm wide and 3 cm high. Find its volume.',
    'Find the volume of a cylinder with radius 3 cm and height 7 cm.',
  ]),
  topic('angles, angles in a triangle, angle sum of a triangle, missing angles', [
    'Two angles of a triangle are 50° and 65°. Find the third angle.',
  ]),
  topic('angles in polygons, angle sum of a polygon, polygons, interior angles', [
    'Find the sum of the interior angles of a polygon with 7 sides.',
  ]),
  topic(
    'trigonometry, trig, sohcahtoa',
    ['A right triangle has a hypotenuse of 12 cm and an angle of 35°. Find the opposite side to 1 dp.'],
    'trigonometry',
  ),
  topic('congruent triangles, congruence, triangle congruence, geometry proofs, two-column proofs, proofs', [
    'In triangle ABC, AB = AC and D is the midpoint of BC. Prove that triangle ABD is congruent to triangle ACD.',
    'Segments AB and CD bisect each other at E. Prove that AC = BD.',
    'In quadrilateral ABCD, AB = AD and CB = CD. Prove that angle ABC = angle ADC.',
  ]),
  topic('parallel lines, parallelograms, quadrilateral proofs', [
    'ABCD is a parallelogram. Angle ABC = 65°. Find angle BCD.',
    'Segments AB and CD bisect each other at E. Prove that AC is parallel to BD.',
  ]),
  topic('similar triangles, similarity', [
    'In triangle ABC, D is on AB, E is on AC and DE is parallel to BC. Prove that triangle ADE is similar to triangle ABC.',
    'In triangle ABC, D is on AB, E is on AC and DE is parallel to BC. AD = 4, DB = 6 and AE = 6. Find EC.',
  ]),
  topic('circle theorems, inscribed angles', [
    'ABCD is a cyclic quadrilateral. Angle ABC = 75°. Find angle ADC.',
    'AB is a diameter of a circle and C is on the circle. Angle CAB = 35°. Find angle ABC.',
  ]),
  topic(
    'probability',
    [
      'A bag has 3 red and 5 blue marbles. What is the probability of drawing a red marble?',
      'A bag has 4 red and 6 blue marbles. Two are drawn without replacement. What is the probability that both are red?',
    ],
    'probability',
  ),
  topic(
    'averages, mean, mean median and mode, median, statistics',
    ['Find the mean of 4, 9, 7, 12', 'Find the median of 8, 3, 11, 6, 14'],
    'measure-data',
    'missing-value',
  ),
  topic(
    'sequences, nth term, arithmetic sequences',
    ['Find the nth term of 5, 8, 11, 14', 'Find the 20th term of 3, 7, 11, 15'],
    'of-sequence',
  ),
];

const FILLER =
  /\b(?:solv\w+|practi[cs]e|problems?|questions?|exercises?|worksheet|with|on|the|an?|of|and|in|some|more|about|for|visual)\b/g;

const keyOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/\b(?:word|story) problems?/g, 'stories')
    .replace(/\b([12])[- ]?step/g, (_, count) => `${count === '1' ? 'one' : 'two'} step`)
    .replace(/['’]s?|[-&,.]/g, ' ')
    .replace(/factori[sz]/g, 'factor')
    .replace(FILLER, ' ')
    .split(/\s+/)
    .map((word) => word.replace(/(?:ing|ies|es|[esy])$/, ''))
    .filter(Boolean)
    .sort()
    .join(' ');

export function topicNamed(name: string): Topic | undefined {
  const key = keyOf(name);
  return topics().find(({ names }) => names.some((each) => keyOf(each) === key));
}

/** The topic that stands in for a problem with no numbers to change. */
export const topicFor = ({ asks, facts = [] }: Problem): Topic | undefined =>
  asks[0]?.kind === 'find' && !facts.some(({ kind }) => kind === 'shape')
    ? topicNamed('word problems')
    : topics().find(({ kinds }) => asks.some(({ kind }) => kinds?.includes(kind)));

export const topicForProof = (text: string): Topic =>
  topicNamed(
    /circle|cyclic|tangent|chord/i.test(text)
      ? 'circle theorems'
      : /similar|∼/i.test(text)
        ? 'similarity'
        : /parallel|∥|rhombus/i.test(text)
          ? 'parallel lines'
          : 'congruence',
  ) as Topic;
