// One ratio with no triangle: its value at an angle, the angle that has it, or the other ratios.
import { symbol } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { contains, literalValue, symbolsOf } from '../../../../expr/walk.js';
import { isStatement } from '../../../../spec/statements.js';
import type { Ratio } from '../../../problem/geometry.js';
import { run } from '../../maths/run.js';
import { asking as asked, type Meaning } from '../../meaning.js';
import { number } from '../../numbers.js';
import { anyOf, type Input, maybe, type Parser } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { demandsIn } from '../../whole.js';
import { idle } from './clauses.js';
import { type Note, rowReader } from './notes.js';
import { figureProblem } from './problem.js';
import { asking } from './questions.js';
import { angleName, ofAngle, ratio, ratiosOfAngle } from './ratios.js';
import { size } from './sizes.js';

interface Said extends Note {
  readonly at?: { readonly ratio: Ratio; readonly degrees: Expr };
  readonly known?: readonly [Ratio, Expr];
  readonly angle?: string;
  readonly find?: readonly (Ratio | 'angle')[];
}

const SIDES = {
  sin: ['opposite', 'hypotenuse'],
  cos: ['adjacent', 'hypotenuse'],
  tan: ['opposite', 'adjacent'],
} as const;

const isRootOrPlain = (value: Expr): boolean =>
  !contains(
    value,
    (node) => isStatement(node) || node.kind === 'constant' || (node.kind === 'call' && node.name !== 'sqrt'),
  );
const value = anyOf(
  number,
  size.map((each) => (each.unit ? undefined : each.value)),
  run,
).where((each) => symbolsOf(each).length === 0 && isRootOrPlain(each));
const bracketed = <Value>(inner: Parser<Value>): Parser<Value> =>
  anyOf(
    inner,
    say`\( ${inner} \)`.as((own) => own),
  );

const mark = say`°|º|deg|degree~`;
const ofDegrees = say`${ratio} [of] ${bracketed(say`${number} ${maybe(mark)}`)} ${maybe(mark)}`.as(
  (name, [degrees, inner], outer, { input, span }) => {
    const isMarked = inner || outer || input.has('degrees') || literalValue(degrees)?.isZero;
    return { at: { ratio: name, degrees }, conventions: isMarked ? [] : [{ id: 'angle-in-degrees', span }] };
  },
);
const inverse = anyOf(
  lexicon({ sin: 'arcsin|asin|\\\\arcsin', cos: 'arccos|acos|\\\\arccos', tan: 'arctan|atan|\\\\arctan' }),
  say`inverse ${ratio}`.as((name) => name),
  say`${ratio} (^ - 1 | ^ \( - 1 \) | ^ { - 1 } | ⁻ ¹ | ⁻¹)`.as((name) => name),
);

const read = rowReader<Said>(() => [
  idle('.|,|;|:|?|and|if|then|given|that|when|where|the|for|of|solve|evaluate|exact|exactly|value~|size|measure'),
  idle('(write [down] | in degrees | use|using|with a|your calculator [to] | in a right [angled] triangle)'),
  asking.map(() => ({})),
  say`${ofDegrees} [= [?]]`.as((said) => said),
  say`${inverse} [of] ${bracketed(value)}`.as((name, own) => ({ known: [name, own], angle: 'theta' })),
  say`${ratio} ${ofAngle} =|is ${value}`.as((name, angle, own) => ({ known: [name, own], angle })),
  // `sin 35° = x/12` is a right triangle with one angle and one side known.
  say`${ofDegrees} = ${anyOf(
    say`x / ${number}`.as((length) => [undefined, length]),
    say`${number} / x`.as((length) => [length, undefined]),
  )}`.as(({ at }, lengths) => ({
    mentions: [{ called: 'right triangle' }],
    givens: [
      { measure: { key: 'angle' }, sizes: [{ value: at.degrees }] },
      ...SIDES[at.ratio].map((key, place) => ({ measure: { key }, sizes: [{ value: lengths[place] ?? symbol('x') }] })),
    ],
  })),
  ratiosOfAngle.map(({ ratios, angle }) => ({ find: ratios, angle })),
  say`${anyOf(asking, say`for|of`)} [[the] angle] ${angleName}`.as((_, angle, { input, from, to }) =>
    // In "find x sin x = 1" the letter may be a factor.
    ratio.at(input, to).length > 0 && input.tokens[from]?.text !== 'for' ? undefined : { find: ['angle'], angle },
  ),
  say`${asking} the [acute] angle`.means({ find: ['angle'] }),
  say`${angleName} is [an] acute [angle]`.as((angle) => ({ angle })),
]);

export function trigonometry(input: Input): Meaning | undefined {
  const notes = read(input);
  const demands = notes && demandsIn(notes);
  const [stated, more] = notes?.filter(({ at, known, givens }) => at || known || givens) ?? [];
  const [angle = 'theta', other] = new Set(notes?.flatMap((note) => note.angle ?? []));
  const [asks, again] = notes?.filter(({ find }) => find) ?? [];
  if (!notes || !stated || more || other || again) return undefined;
  if (stated.givens)
    return (asks?.find?.join() ?? 'angle') === 'angle' && /^(?:x|theta)$/.test(angle)
      ? figureProblem(notes, input)
      : undefined;
  const { at, known, conventions } = stated;
  if (at && (asks || angle !== 'theta')) return undefined;
  const isExact = input.has('exact', 'exactly') || undefined;
  const own = at
    ? { find: [at.ratio], angle: at.degrees, isExact }
    : { find: asks?.find ?? ['angle' as const], angle: symbol(angle), known: Object.fromEntries([known ?? []]) };
  return demands && { ...asked({ kind: 'trigonometry', ...own }), demands, conventions };
}
