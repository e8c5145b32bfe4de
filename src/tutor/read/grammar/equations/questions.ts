// Questions about solutions, other than what they are.
import type { Expr } from '../../../../expr/tree.js';
import { contains, symbolsOf } from '../../../../expr/walk.js';
import { isStatement } from '../../../../spec/statements.js';
import type { Nature, Property } from '../../../problem/equations.js';
import type { AskOf } from '../../../problem.js';
import { expression, listed, maths } from '../../maths/index.js';
import { type Construction, type Meaning, wanting } from '../../meaning.js';
import { anyOf, maybe, several } from '../../parser.js';
import { lexicon, say, words } from '../../pattern.js';
import { verb } from '../requests/verbs.js';
import { asEquation, ruleIn } from './solving.js';

const ROOTS = '[distinct] [real] solutions|roots|zeros|zeroes';
const KIND =
  '[a|an] (conditional [equation] | identity | contradiction | consistent|inconsistent|dependent|independent)';
const HOW_MANY = '(one|no|none|zero|infinite|infinitely | infinitely many) [solution~]';
const oneOf = (option: string): string => `${option} [,] [${option}] [,] or ${option}`;

const property = lexicon<Property>({
  discriminant: '[the] [value of the] discriminant',
  count: `([the] (number [and type|nature] | nature) of [the|its] ${ROOTS} | how many ${ROOTS} [does|do | are there] | has|have ${oneOf(HOW_MANY)})`,
  class: `(classify | as|is ${oneOf(KIND)})`,
});
const ofRoots =
  say`[the] ${several(lexicon<Property>({ sum: 'sum', product: 'product' }), say`and [the]`)} of [the] roots|solutions|zeros|zeroes`.as(
    (wanted) => wanted,
  );
const andThen = say`[,|.] and|then [hence | then | use it to] ${maybe(anyOf(verb.evaluate, say`state|describe`))}`;

function describing(wanted: readonly Property[], item?: Expr): Meaning {
  const meaning = wanting('describe solutions', ({ maths: all }) => {
    const statements = all.length === 1 ? all.map(asEquation) : all;
    const fits = statements.length > 0 && statements.every(isStatement) && symbolsOf(...statements).length > 0;
    return fits ? { kind: 'describe-solutions', statements, wanted: [...new Set(wanted)] } : undefined;
  });
  return { ...meaning, maths: item && [item] };
}

const nature = lexicon<Nature>({
  'equal-roots': '([two] [real and] equal | [a|an] repeated|double | [exactly|only] one) [real] root~|solution~',
  'two-roots': '(two [distinct|different] | distinct) [real] roots|solutions',
  'no-roots': 'no [real] root~|solution~',
  'real-roots': 'real roots|solutions',
});

type Fit = Pick<AskOf<'fit-constant'>, 'has' | 'divisor' | 'remainder'>;

/** It needs a letter to find, so that "is x − 1 a factor of …" stays a question of its own. */
const fittingConstant = (fit: Fit): Meaning =>
  wanting(
    'fit a constant',
    ({ maths: [item, more], unknown }) => {
      const of = item && (fit.has ? item : (ruleIn(item) ?? item));
      return of && !more && unknown && symbolsOf(of).includes(unknown)
        ? { kind: 'fit-constant', unknown, of, ...fit }
        : undefined;
    },
    { uses: ['maths', 'unknown'] },
  );

const hasEvenRoot = (rule: Expr): boolean =>
  contains(
    rule,
    (node) => node.kind === 'call' && (node.name === 'sqrt' || node.name === 'root') && symbolsOf(node).length > 0,
  );

const domainOfRoot = wanting(
  'domain of a root',
  ({ maths: [item, more] }) => {
    const rule = item && (ruleIn(item, true) ?? item);
    return rule && !more && !isStatement(rule) && hasEvenRoot(rule)
      ? { kind: 'root-domain', expression: rule }
      : undefined;
  },
  { isGeneral: true },
);

export const questionClauses = (): Construction[] => [
  say`[describe|does] ${several(property, andThen)}`.as((wanted) => describing(wanted)),
  say`${property} of|for|: ${maths} ${andThen} ${property}`.as((first, item, _, second) =>
    describing([first, second], item),
  ),
  say`${maybe(verb.evaluate)} ${ofRoots}`.as((_, wanted) => describing(wanted)),
  words('(without graphing|solving | use|using the discriminant [,] [to] | [does it] has|have | are there)')
    .where((_, { input }) => input.has('many', 'number', 'nature', 'classify'))
    .map(() => ({})),
  say`does|whether|if`.where((_, { input }) => input.has('infinitely')).map(() => ({})),
  say`[what] does the discriminant tell [us|you|me] about`.means(describing(['discriminant', 'count'])),
  say`show|explain [that] ${maybe(say`the system|equation [of equations]`)} ${listed(maths)} has|have (no | infinitely many) solution~`.as(
    (_, all) => ({
      ...describing(['count']),
      maths: all,
    }),
  ),
  say`has|have ${nature}`.as((has) => fittingConstant({ has })),
  say`${expression} is a factor of`.as((divisor) => fittingConstant({ divisor })),
  say`is [exactly] divisible by ${expression}`.as((divisor) => fittingConstant({ divisor })),
  say`leaves|gives|has [a] remainder [of] ${expression} when [it is] divided by ${expression}`.as(
    (remainder, divisor) => fittingConstant({ divisor, remainder }),
  ),
  say`[the] domain`.means(domainOfRoot),
];
