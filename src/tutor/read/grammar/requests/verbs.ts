import { difference, dividedBy, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { expression, listed } from '../../maths/index.js';
import { times } from '../../maths/phrases.js';
import { anyOf, type Parser, type Phrase } from '../../parser.js';
import { say } from '../../pattern.js';

/** "The sum and the difference of …" asks for two things, so its first words cannot give way to the rest. */
const isAlone = (_: unknown, { input: { tokens }, to }: Phrase): boolean =>
  !/^and (?:the )?(?:sum|difference|product|quotient) of/.test(
    tokens
      .slice(to, to + 4)
      .map(({ text }) => text)
      .join(' '),
  );

/** The ways to give each general instruction. Topics hang their wants on them. */
export const verb = {
  solve: say`(solve|solving [and|&|then check] | [find | what is|are] [all] [the] [real|exact] solution~ [set] | both solutions)`,
  simplify: say`(simplify|simplified|simplifying | reduce|reduced | cancel [down] | tidy up | combine | add or subtract | multiply or divide | perform the [indicated] operation~ | [by] combine|combining|collect|collecting [the|any] like|similar terms)`,
  evaluate: say`((evaluate|calculate|compute|obtain|determine|find|approximate|do | work|figure out | write down | what is|are|does | how much is) [[the] [exact] (value of | answer to | result of)] | [the] value of)`,
  expand: say`((expand|expanding|distribute|foil | multiply|multiplying|times out) [out] [[the] brackets|parentheses] | expanded [form] | multiplied out | (without | remove|removing|clear|clearing | get rid of) [the|any|these] [following] brackets|parentheses|parenthesis)`,
  factor: say`(factor|factorise|factorize|factored|factorised|factorized | resolve into factors | [in|into|to] double|single|two brackets | into brackets)`,
  add: say`(add [up|together] | [find] the|each sum)`.where(isAlone),
  subtract: say`(subtract | [find] the|each difference)`.where(isAlone),
  multiply: say`(multiply | [find] the|each [following|special] product~)`.where(isAlone),
  divide: say`(divide | [find] the|each [following] quotient~)`.where(
    (_, { input, to }) => !input.has('remainder') || input.tokens[to]?.text !== 'and',
  ),
  rationalize: say`([by] rationalize|rationalise|rationalizing|rationalising [the|each] [denominator~] | with a|an (rational | integer | whole number) denominator)`,
  completeSquare: say`complete the square`,
  convert: say`convert|write|rewrite|express|change|turn|put`,
  round: say`round [off]`,
  show: say`[state and] show|prove|verify|demonstrate [algebraically] [that | the identity]`,
  check: say`(is it true that | true or false | check|determine|decide|tell|state|say whether|if|that | check)`,
  graph: say`(graph | sketch|draw|plot [[the|a] graph])`,
};

export interface Operation {
  readonly verb: 'add' | 'subtract' | 'multiply' | 'divide';
  readonly expression: Expr;
}

const some = listed(expression).where((items) => items.length > 1);
const done = (name: Operation['verb'], value: Expr): Operation => ({ verb: name, expression: value });

/** "Subtract A from B" and its like, as one expression. */
export const operation: Parser<Operation> = anyOf(
  say`subtract|take [away] [:] ${expression} [away] from ${expression}`.as((a, b) =>
    done('subtract', difference(b, a)),
  ),
  say`from ${expression} [,] (subtract | take away) ${expression}`.as((a, b) => done('subtract', difference(a, b))),
  say`divide [:] ${expression} by ${expression}`.as((a, b) => done('divide', dividedBy(a, b))),
  say`add [:] ${expression} to ${expression}`.as((a, b) => done('add', sum(b, a))),
  say`add [up|together] [:] ${some} [together]`.as((terms) => done('add', sum(...terms))),
  say`multiply [:] ${expression} by|with ${expression}`.as((a, b) => done('multiply', times(a, b))),
  say`multiply [:] ${some} [together]`.as((factors) => done('multiply', times(...factors))),
);
