import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import { run } from '../../maths/run.js';
import { isOperator } from '../../maths/signs.js';
import { parsed } from '../../maths/source.js';
import type { Construction, Meaning } from '../../meaning.js';
import { anyOf, maybe, type Parser, several, token, where } from '../../parser.js';
import { say } from '../../pattern.js';
import { verb } from './verbs.js';

export type Setting = readonly [name: string, value: Expr];

/** The letter and the value of `x = 2`. */
export function settingIn(item: Expr): Setting | undefined {
  const [left, value, more] = item.kind === 'relation' && item.ops[0] === '=' ? item.sides : [];
  const isName = left?.kind === 'symbol' || (left?.kind === 'constant' && left.name === 'e');
  return isName && value && !more && symbolsOf(value).length === 0 ? [left.name, value] : undefined;
}

const bare = token(({ kind, written }) => {
  const name = kind === 'letters' || /^\\[a-z]+$/.test(written) ? parsed(written) : undefined;
  return name?.kind === 'symbol' ? name.name : undefined;
});
const subscripted = run.map((item) => (item.kind === 'symbol' && /[_\d]/.test(item.name) ? item.name : undefined));
/** A letter that starts no sum. */
const standsAlone = where((tokens, at) => {
  const next = tokens[at];
  if (!next || next.kind === 'mark' || next.gap === '\n' || next.text === ')') return true;
  return next.gap === ' ' && (!isOperator(next) || (next.text === '-' && tokens[at + 1]?.gap === ''));
});
/** The name of an unknown: `x`, `λ`, `v_0`, "the variable t". */
export const name: Parser<string> = anyOf(
  say`[the variable|letter|unknown] ${bare} ${standsAlone}`.as((letter, _, { input, to }) =>
    letter === 'a' && /^(?:solution|value|number|formula|rule|line)/.test(input.tokens[to]?.text ?? '')
      ? undefined
      : letter,
  ),
  subscripted,
);

const setting = anyOf(
  run.map(settingIn),
  say`${bare} is|be ${run}`.as((letter, value): Setting | undefined =>
    symbolsOf(value).length > 0 || value.kind === 'relation' ? undefined : [letter, value],
  ),
);

/** "x = 2 and y = -3". */
export const settings: Parser<Readonly<Record<string, Expr>>> = several(setting, say`[,|;] [and|&]`).map((all) =>
  new Set(all.map(([letter]) => letter)).size === all.length ? Object.fromEntries(all) : undefined,
);

const condition = say`(when|if|for|at|where|with|let|suppose|use|using | given [that]) [:|,] ${settings}`.as(
  (given) => given,
);
const names = several(name, say`(, [and] | and)`);
const values = say`[all|both] [the] [set|range of] [possible|real|exact] value~|number~ of`;

const tie = say`([that|which] make~|satisfy|satisfies|solve~ | in | from | for which | such|so that)`;

/** The unknown that is asked for, or all of them. */
const sought: Parser<readonly string[]> = anyOf<readonly string[]>(
  say`(for | isolate) ${maybe(values)} ${names} ${maybe(say`in terms of ${names}`)} [in|from]`.as(
    (_, letters) => letters,
  ),
  say`${verb.evaluate} ${maybe(values)} ${names} ${maybe(anyOf(say`in terms of ${names}`, tie))}`.as(
    (_, __, letters) => letters,
  ),
  say`[for] [what|which] ${values} ${names} ${maybe(anyOf(say`is|does|will|would`, tie))}`.as((_, letters) => letters),
  say`[write|rewrite|express|give] ${name} in terms of ${names}`.as((letter) => [letter]),
  say`[to] make ${name} the subject`.as((letter) => [letter]),
  say`(change the subject [of the formula] to | so that) ${name} ${maybe(say`is a function of ${name}`)}`.as(
    (letter) => [letter],
  ),
  say`to ${name}`.as((letter, { input }) => (input.has('subject') ? [letter] : undefined)),
  say`get ${name} (by itself | alone | on its own)`.as((letter) => [letter]),
  say`what [number|value] does|would|will|should|must ${name} (equal [to] | be)`.as((letter) => [letter]),
  say`what does|would|will ${bare} equal [to]`.as((letter) => [letter]),
  say`${bare} value~`.as((letter) => (letter === 'a' ? undefined : [letter])),
  say`${bare} (= [?] | is|equals [what])`.as((letter, { input: { tokens }, from, to }) => {
    const isApart = from === 0 || tokens[from]?.gap === '\n' || /^(?:[,.;]|then)$/.test(tokens[from - 1]?.text ?? '');
    return isApart && (tokens[to - 1]?.text === '?' || !tokens[to] || tokens[to]?.kind === 'mark')
      ? [letter]
      : undefined;
  }),
);

export const givenClauses = (solving: Meaning): Construction[] => [
  say`${condition} [in|into|for]`.as((given) => ({ given })),
  say`\( ${condition} \)`.as((given) => ({ given })),
  say`(substitute|substituting | plug [in]) ${settings} [in|into]`.as((given) => ({ given })),
  anyOf(
    sought,
    say`\( ${sought} \)`.as((letters) => letters),
    say`solve ${names}`.as((letters, { input, to }) => (input.tokens[to]?.text === ':' ? letters : undefined)),
  ).map((letters, { input, to }): Meaning => {
    const runsOn = input.tokens[to]?.gap === ' ' && /^[-(]$/.test(input.tokens[to]?.text ?? '') && !input.has('for');
    return {
      ...solving,
      ...(letters.length === 1 ? { unknown: letters[0] } : { sought: letters }),
      ...(runsOn && { conventions: [{ id: 'letter-to-find', span: input.spanOf(to - 1, to) }] }),
    };
  }),
  say`(for | find|determine|isolate [the value of]) the (variable~ | unknown~ | missing value|number|term)`.means(
    solving,
  ),
  say`(change the subject | fill in [the] blank|gap|box | fill in the missing number|value | [copy and] complete : | what number|value makes)`.means(
    solving,
  ),
];

/** Whether values for letters follow, so that a word such as "when" is not idle. */
export const opensCondition = where(
  (_, at, input) =>
    condition.at(input, at).some(({ end }) => input.tokens[end]?.text !== 'is') || sought.at(input, at).length > 0,
);
