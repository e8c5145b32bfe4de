import { call, num, power, sum } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { LAST_PASCAL_ROW, pascalRow } from '../../../../spec/diagrams/pascal-triangle.js';
import { math } from '../../wording.js';
import { collectedTerms, type Monomial, multiplied, writeTerms } from '../monomial.js';
import { baseAndExponent, dotted, exponentOf, hasRoot, termsOf } from '../parts.js';
import { pictureOf } from '../pictures.js';
import { asking, type Rule } from '../rule.js';

const LEAST_EXPONENT = 4;
const MOST_EXPONENT = 20;

/** (a + b)⁴ → a⁴ + 4a³b + 6a²b² + 4ab³ + b⁴ */
export const binomialPower: Rule = (node, setting, place) => {
  const [[base], exponent] = [baseAndExponent(node), exponentOf(node)];
  const count = exponent?.isInteger ? exponent.toNumber() : 0;
  const terms = count >= LEAST_EXPONENT && count <= MOST_EXPONENT && !setting.method ? collectedTerms(base) : undefined;
  if (terms?.length !== 2 || (place.factored && !hasRoot(base))) return undefined;
  const [[a, b], [first, second]] = [termsOf(base) as [Expr, Expr], terms as [Monomial, Monomial]];
  const row = pascalRow(count);
  const raised = (term: Expr, times: number): Expr[] =>
    times > 1 ? [power(term, num(times))] : times === 1 ? [term] : [];
  const copies = (term: Monomial, times: number): Monomial[] => new Array(times).fill(term);
  const written = row.map((ways, at) =>
    dotted(...(ways > 1 ? [num(ways)] : []), ...raised(a, count - at), ...raised(b, at)),
  );
  const worked = writeTerms(
    row.map((ways, at) =>
      multiplied([{ coefficient: Rational.of(ways), powers: [] }, ...copies(first, count - at), ...copies(second, at)]),
    ),
    setting,
  );
  return [
    {
      title: "Use Pascal's triangle",
      text: `Each term takes ${math(a)} or ${math(b)} from every one of the ${count} brackets. Row ${count} of Pascal's triangle counts the ways to do that: each entry is the sum of the two above it.`,
      to: sum(...written),
      picture: count <= LAST_PASCAL_ROW ? call('pascalTriangle', num(count)) : pictureOf(node),
      question: asking('Expand the power. Which line is right?', [
        sum(...raised(a, count), ...raised(b, count)),
        'A power of a sum is not the sum of the powers. Try it with numbers.',
      ]),
    },
    {
      title: 'Work out each term',
      text: `Work out the powers, then multiply.${b.kind === 'neg' ? ' Odd powers of a negative term are negative, so the signs alternate.' : ''}`,
      to: worked,
      picture: pictureOf(worked),
    },
  ];
};
