import { bracketed, call, difference, equation, relation, symbol, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, sameTree, symbolsOf } from '../../../../expr/walk.js';
import { isStatement } from '../../../../spec/statements.js';
import { simplestNumber } from '../../../solve/algebra/surds.js';
import { hasRoot, isClosed, isSum, nodesOf, rootOf, squared, termsOf } from '../../../solve/algebra/trees.js';
import { expression, letter, listed, maths, statement } from '../../maths/index.js';
import type { Construction, Meaning, Want } from '../../meaning.js';
import { number } from '../../numbers.js';
import { anyOf, maybe, type Phrase, several } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { verb } from '../requests/verbs.js';
import { askingIfIdentity, expanding, onExpression, showing, simplifying } from './wants.js';

export const wants = (...all: Want[]): Meaning => ({ wants: all });

const rationalising = onExpression(
  'rationalise',
  (operand) => hasRoot(operand.expression) && { kind: 'simplify', ...operand, aim: 'rationalise' },
);
const squaring = onExpression('expand', ({ expression: base }) => {
  const isSquared = base.kind === 'power' && isSum(base.base);
  return (isSquared || isSum(base)) && { kind: 'expand', expression: isSquared ? base : squared(base) };
});

/** "In the form a + b√2" asks for nothing but simplifying, provided that simplifying does give that form. */
function inSurdForm(form: Expr): Meaning | undefined {
  const radicands = (item: Expr) =>
    nodesOf(item, (node) => Boolean(rootOf(node))).map((root) => childrenOf(root)[0] as Expr);
  const [inside, more] = radicands(form);
  if (!inside || more || isClosed(form) || termsOf(form).length > 2) return undefined;
  return wants(
    onExpression('surd-form', (operand) => {
      const result = simplestNumber(operand.expression);
      const [own, other] = result ? radicands(result) : [];
      const fits =
        result &&
        own &&
        !other &&
        termsOf(result).length === termsOf(form).length &&
        nodesOf(result, (node) => node.kind === 'quotient').length === 0;
      return fits && (inside.kind === 'symbol' || sameTree(inside, own)) && { kind: 'simplify', ...operand };
    }),
  );
}

/** `a(x - h)² + k` in any letters, perhaps after `f(x) =`. */
function isVertexPattern(form: Expr): boolean {
  const terms = termsOf(isStatement(form) ? (childrenOf(form)[1] as Expr) : form);
  const squares = nodesOf(
    terms[0] as Expr,
    (node) => node.kind === 'power' && isSum(node.base) && symbolsOf(node.base).length === 2,
  );
  return terms.length === 2 && squares.length === 1 && symbolsOf(terms[1] as Expr).length === 1;
}

const namedForm = anyOf(
  say`in [the] form ${maths}`.as((form) => form),
  say`in [the] ${maths} form`.as((form) => form),
);
const areIntegers = say`[,] where ${listed(letter)} (is an integer | are integers|constants)`;

const sign = lexicon({
  '>': 'positive',
  '>=': '(nonnegative | non negative)',
  '!=': '(nonzero | non zero | not zero|0)',
});
const compared = anyOf(
  say`${listed(letter)} is|are ${sign}`.as((names, op) => names.map((name) => relation(symbol(name), op, ZERO))),
  // In "x, y > 0" the sign belongs to both letters.
  say`${several(letter, say`,`)} , ${statement}`.as((names, last) =>
    last.kind === 'relation' && last.sides[0]?.kind === 'symbol' && /^(?:>=?|!=)$/.test(last.ops.join())
      ? [...names.map((name): Expr => ({ ...last, sides: last.sides.with(0, symbol(name)) })), last]
      : undefined,
  ),
);
const supposing = say`(for|where|if|when|with | given|provided|assume|assuming [that])`;
const bound = statement.where((item) => item.kind === 'relation' && /^(?:>=?|!=)$/.test(item.ops.join()));

const equalling = say`(can be written|expressed|simplified as|to | simplifies|expands to | is equivalent|identical to | is the same as | ≡)`;
/** "Whether x + y = 3 is a function" does not ask whether the statement holds. */
const namesNoKind = (_: unknown, { input }: Phrase): boolean =>
  !input.has('function', 'linear', 'quadratic', 'polynomial', 'proportion', 'formula');
const isItTrue = anyOf(
  verb.check,
  say`is|does`.where((_, { input, from }) => from === 0 || input.tokens[from - 1]?.kind === 'mark'),
);

/** `(f ∘ g)(2)` is `f(g(2))`. */
const composition = say`\( ${letter} ∘|○|o|\\circ ${letter} \) \( ${anyOf(number, letter.map(symbol))} \)`.as(
  (outer, inner, input) => call(outer, call(inner, input)),
);

export const rewritingClauses = (): Construction[] => [
  verb.simplify.means(wants(simplifying)),
  anyOf(verb.expand, say`(as a polynomial|trinomial | [find] the expansion of)`).map(() => wants(expanding)),
  say`(square [the|each] binomial~ | find each|the [following] square|cube)`.means(wants(squaring)),
  say`square [:] ${expression}`.as((base, { from }) =>
    from === 0 ? { ...wants(squaring), maths: [base] } : undefined,
  ),
  verb.rationalize.means(wants(rationalising)),
  say`${lexicon({ commutative: 'commutative', associative: 'associative' })} property|properties [of addition|multiplication]`.as(
    (law) => wants(onExpression('rearrange', ({ expression: item }) => ({ kind: 'rearrange', expression: item, law }))),
  ),
  say`(between [which|what] | which|what) two [consecutive] (whole numbers | integers) [is|does]`
    .where((_, { input }) => input.has('between') && !input.has('nearest', 'places', 'place'))
    .map(() =>
      wants(onExpression('estimate-root', ({ expression: item }) => ({ kind: 'estimate-root', expression: item }))),
    ),
  say`(estimate|approximate [the|each] [[square|cube] root] | does|lie|lies|fall|falls | between ?)`.as(({ input }) =>
    input.has('between') && input.has('two') ? {} : undefined,
  ),
  say`the|each [square|cube] root~`.as(({ input, to }) =>
    /^(?:sqrt|cbrt|\\sqrt|[√∛])$/.test(input.tokens[to]?.text ?? '') ? {} : undefined,
  ),
  say`estimate`.as(({ input }) =>
    (input.has('∛', 'cbrt') || (input.has('cube') && input.has('root'))) &&
    !input.has('between', 'nearest', 'places', 'place')
      ? wants(onExpression('estimate-root', ({ expression: item }) => ({ kind: 'estimate-root', expression: item })))
      : undefined,
  ),
  say`approximate the|each [square|cube] root`.means(wants(simplifying)),
  say`${namedForm} ${maybe(areIntegers)}`.as((form) =>
    isVertexPattern(form) ? { demands: { form: 'vertex' as const } } : inSurdForm(form),
  ),
  say`([an|a] [simpler|simplified] equivalent expression | [an|which|what] expression [that] [is] equivalent)`.means(
    wants(simplifying),
  ),
  say`what must|should be added to ${expression} to get|give|make|obtain ${expression}`.as((from, to) => ({
    ...wants(simplifying),
    maths: [difference(to, bracketed(from))],
  })),
  say`what must|should be subtracted from ${expression} to get|give|make|obtain ${expression}`.as((from, to) => ({
    ...wants(simplifying),
    maths: [difference(from, bracketed(to))],
  })),
  say`as a [single] power of ${expression}`.as((base) =>
    childrenOf(base).length === 0 ? { demands: { form: 'rational-exponents' as const } } : undefined,
  ),
  say`(using|use|with absolute value~ [signs|bars|symbols] [as|when necessary|needed] | by writing it as [a] division | using [a] suitable identities|identity | [using] various methods | (square|cube root~ | radicals|surds) :)`.as(
    (phrase) => (phrase.input.tokens[phrase.to - 1]?.text !== ':' || phrase.from > 0 ? {} : undefined),
  ),
  say`(as much|far | the|each [following] division|multiplication|addition|subtraction :)`.means({}),
  say`using the properties of identities , inverses [,] and zero`.means({}),

  say`${supposing} ${compared}`.as((_, conditions) => ({ maths: conditions })),
  say`(for|with | provided|assume|assuming [that]) ${listed(bound)}`.as((conditions) => ({ maths: conditions })),
  say`\( ${maybe(supposing)} ${anyOf(compared, listed(bound))} \)`.as((_, conditions, { from }) =>
    from > 0 ? { maths: conditions } : undefined,
  ),

  verb.show.where(namesNoKind).map(() => wants(showing(false))),
  isItTrue.where(namesNoKind).map(() => wants(askingIfIdentity)),
  say`(always true | an identity)`.means(wants(showing(true))),
  say`${expression} ${equalling} ${expression}`.as((left, _, right) => ({ maths: [equation(left, right)] })),
  say`(show|prove|verify [that] | explain why) [the expressions] ${expression} and ${expression} are equivalent|equal|identical [expressions]`.as(
    (left, right) => ({
      ...wants(showing(false)),
      maths: [equation(left, right)],
    }),
  ),
  say`are ${expression} and ${expression} equivalent|equal|identical [expressions]`.as((left, right) => ({
    ...wants(showing(true)),
    maths: [equation(left, right)],
  })),

  composition.map((item) => ({ maths: [item] })),
  say`(functions | let | function values)`.as(({ input, to }) =>
    input.tokens.slice(to).some(({ text }) => text === '=') ? {} : undefined,
  ),
];
