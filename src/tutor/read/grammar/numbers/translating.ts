import { equation, num, quotient, relation, symbol } from '../../../../expr/build.js';
import type { Comparison, Expr } from '../../../../expr/tree.js';
import { isStatement } from '../../../../spec/statements.js';
import { letter } from '../../maths/index.js';
import { asTyped, phrasesOver } from '../../maths/phrases.js';
import { runWith } from '../../maths/run.js';
import { spokenRelation } from '../../maths/spoken.js';
import { type Construction, wanting } from '../../meaning.js';
import { percentage } from '../../numbers.js';
import { anyOf, type Input, type Parser, where } from '../../parser.js';
import { say } from '../../pattern.js';
import { doing } from '../requests/instructions.js';

const aNumber = say`a|the|some|that|this [certain|same] number`;
const run = runWith(
  anyOf(
    aNumber.means(' n'),
    say`${aNumber} [,] ${letter}`.as((_, name) => ` ${name}`),
  ),
);
const phrase = anyOf(run, phrasesOver(run).map(asTyped));
const side = phrase.where((item) => !isStatement(item));
const holds = anyOf(
  spokenRelation.map((sign) => sign as Comparison),
  say`(is | gives | yields | was | will be | is the same as | results in)`.means('=' as const),
);

const unknown = say`what [number]`.means(symbol('n'));
const term = anyOf(side, unknown);
const inHundredths = anyOf(
  percentage.map((rate) => (rate.kind === 'call' ? rate.args[0] : undefined)),
  say`what percent`.means(symbol('p')),
);
const HUNDRED: Expr = num(100);
const asProportion = (part: Expr, rate: Expr, whole: Expr): Expr =>
  equation(quotient(part, whole), quotient(rate, HUNDRED));

const sentence: Parser<Expr> = anyOf(
  say`${side} [,] ${holds} ${side}`.as((left, op, right) => relation(left, op, right)),
  say`${side} is to ${side} as ${side} is to ${side}`.as((a, b, c, d) => equation(quotient(a, b), quotient(c, d))),
);
const percentSentence: Parser<Expr> = anyOf(
  say`${term} is ${inHundredths} of ${term}`.as(asProportion),
  say`${inHundredths} of ${term} is ${term}`.as((rate, whole, part) => asProportion(part, rate, whole)),
);

/** "Write an expression for …", "write … as an equation". */
const asksToWrite = (input: Input): boolean =>
  input.has('write') &&
  input.has('expression', 'equation', 'inequality') &&
  input.has('number', 'than', 'sum', 'product', 'quotient', 'difference', 'twice', 'increased', 'decreased', 'times') &&
  !input.has('simplify', 'solve', 'evaluate', '=', 'equivalent', 'factors', 'factored');
const isTranslating = where(
  (_, __, input) => input.has('translate', 'sentence', 'phrase', 'phrases') || asksToWrite(input),
);
const inProportions = where((_, __, input) => input.has('proportion') && !input.has('solve'));
const translation =
  wanting('translate', ({ maths: [maths, more] }) => (maths && !more ? { kind: 'translate', maths } : undefined))
    .wants ?? [];

/** "Translate … and simplify" only simplifies: the first step shows the words beside the maths. */
export const translatingClauses = (): Construction[] => [
  say`(translate | write each|the sentence|phrase as)`
    .map((_, { input }) => ({
      wants: input.has('simplify', 'solve', 'evaluate') ? doing().wants : translation,
    }))
    .where(
      (_, { input }) =>
        input.tokens.some(
          ({ kind, text }) =>
            kind === 'word' && !/^(?:translate|from|algebra|algebraic|notation|to|into|english|words)$/.test(text),
        ) &&
        !input.has('words') &&
        !(input.has('from') && input.has('algebra', 'notation')),
    ),
  say`${isTranslating} ([english|word|math] phrase~|sentence~ | into | or | as | algebra | notation)`
    .means({})
    .where((_, { input, to }) => input.tokens[to]?.kind !== 'number'),
  say`${isTranslating} ${anyOf(sentence, phrase)}`.as((_, maths) => ({ maths: [maths] })),
  say`(write|as a|an [algebraic|variable|numerical] expression|equation|inequality [for | to represent | that represents|means])`.map(
    (_, { input }) => (asksToWrite(input) ? { wants: translation } : undefined),
  ),
  say`${inProportions} ${percentSentence}`.as((_, maths) => ({ maths: [maths] })),
];
