import { num, symbol } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import { factsOf } from '../../../problem.js';
import { letter } from '../../maths/index.js';
import type { Construction, Scope } from '../../meaning.js';
import { number } from '../../numbers.js';
import { anyOf, maybe } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';

const way = lexicon({
  direct: '(varies [directly] as|with|to | is [directly] proportional to)',
  inverse: '(varies inversely as|with|to | is inversely proportional to)',
});
const raised = lexicon({ 2: 'the square of', 3: 'the cube of' });
const setting = say`${letter} =|is ${number}`;
const pair = anyOf(say`${setting} [,] when ${setting} [.]`, say`when ${setting} [,] [then] ${setting} [.]`);

function variationIn({ facts }: Scope) {
  const [fact, more] = factsOf(facts, 'proportion');
  return facts.length === 1 && !more ? fact : undefined;
}

/** "y varies inversely with x, and y = 4 when x = 3." */
export const variationClauses = (): Construction[] => [
  say`${letter} ${way} ${maybe(raised)} ${letter} [,|.] [and] [if] ${pair}`.as(
    (result, kind, exponent, input, [first, second]) => {
      const known = Object.fromEntries([first, second]);
      const pairs = [
        [known[result], known[input]],
        [symbol(result), symbol(input)],
      ];
      const power = Number(exponent ?? 1) * (kind === 'inverse' ? -1 : 1);
      if (!known[result] || !known[input] || result === input) return undefined;
      return {
        quantities: [result, input].map((name) => ({ name, label: `value of ${name}` })),
        facts: [{ kind: 'proportion', pairs: pairs as Expr[][], power: power === 1 ? undefined : num(power) }],
      };
    },
  ),
  say`(find|write | what is) the|an equation (that relates | relating | connecting) ${letter} and|to ${letter}`.as(
    (a, b) => ({
      wants: [
        {
          id: 'relate',
          uses: ['facts'],
          ask(scope) {
            const fact = variationIn(scope);
            return fact &&
              symbolsOf(...fact.pairs.flat())
                .sort()
                .join() === [a, b].sort().join()
              ? { kind: 'variation' }
              : undefined;
          },
        },
      ],
    }),
  ),
  say`(find | what is | work out | calculate) (k | the constant of proportionality|variation [k]) [if|when]`.means({
    wants: [
      {
        id: 'constant',
        uses: ['facts'],
        ask: (scope) => variationIn(scope) && { kind: 'variation', isConstantAsked: true },
      },
    ],
  }),
  say`(find | what is | work out | calculate) [the value of] ${letter} when|if ${setting}`.as(
    (unknown, [name, value], { span }) => ({
      wants: [
        {
          id: 'vary',
          uses: ['facts'],
          ask(scope) {
            const fact = variationIn(scope);
            return (
              fact && {
                kind: 'find',
                measures: [symbol(unknown)],
                facts: [fact, { kind: 'is', measure: symbol(name), value, span }],
              }
            );
          },
        },
      ],
    }),
  ),
];
