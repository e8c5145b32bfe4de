import { call, ONE, quotient, symbol, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, literalValue, substitute, symbolsOf } from '../../expr/walk.js';
import { isZero, minus, over, plus, tidy, times } from '../../kernel/geometry/arithmetic.js';
import { ifReadable } from '../faults.js';
import { asSource, splitMarkup } from '../markup.js';
import { strangeWords } from '../scene/names.js';
import type { Placed, SceneModel } from '../scene/scene.js';
import { isBounded, type Letter } from '../scene/values.js';

export const LABEL_UNIT =
  /(?<=[\d)π])(?:\s*(?:[cmkd]m|ft|in|yd|mi|units?|feet|inch(?:es)?|yards?|miles?|met(?:er|re)s?)|\s+m)\.?(?:²|\^2)?$/;
const MEASURE_WORD = /^(?:area|length|angle|radius|diameter|side|base|height|width|hypotenuse|rise|run)\b\s*[=:]?\s*/i;
export const SIGN_FIRST = /^[≈=<>≤≥]\s*/;

/** The maths in a label, without its unit and its lead-in. Nothing, if it is only words or a name. */
export function labelSource({ name, style, result }: Placed, scene: SceneModel): string | undefined {
  const written = asSource(splitMarkup(style.label ?? '')).trim();
  const source = written
    .replace(result.kind === 'point' ? /^[A-Z]\w?'*\s*=?\s*(?=\()/ : MEASURE_WORD, '')
    .replace(LABEL_UNIT, '')
    .replace(SIGN_FIRST, (sign) => `${name} ${sign}`)
    .replace(/^\?\s*=|=\s*\?$/, '');
  const isWords = strangeWords(source, scene.known).some((word) => /^[a-z]{3,}$/i.test(word));
  return source === '' || source === name || isWords ? undefined : source;
}

/** What a label on this object measures. An angle is counted in degrees. */
function measureOf({ name, result }: Placed): Expr | undefined {
  const object = symbol(name);
  if (result.kind === 'angle') return quotient(object, call('degrees', ONE));
  if (result.kind === 'line') return isBounded(result.extent) ? object : undefined;
  if (result.kind === 'arc') return call('length', object);
  if (result.kind === 'circle' || result.kind === 'sector') return call('radius', object);
  return result.kind === 'polygon' ? call('area', object) : undefined;
}

interface Label {
  readonly object: Placed;
  readonly amount: Expr;
  readonly measure: Expr;
}

function labelsOf(object: Placed, scene: SceneModel): Label[] {
  const measure = object.style.label ? measureOf(object) : undefined;
  const source = measure && labelSource(object, scene);
  const expr = source ? ifReadable(() => scene.parse(source)) : undefined;
  if (!measure || !expr || expr.kind === 'logic') return [];
  const isChain = expr.kind === 'relation' && expr.ops.every((op) => op === '=' || op === '≈');
  return (isChain ? expr.sides : [expr]).map((amount) => ({ object, amount, measure }));
}

const isDegrees = (node: Expr): boolean => node.kind === 'call' && node.name === 'degrees';
const withoutDegrees = (amount: Expr): Expr => (isDegrees(amount) ? (childrenOf(amount)[0] as Expr) : amount);

/** The value of the one new letter that makes a label true, if the label is linear in it. */
function solved(
  { object, amount, measure }: Label,
  letter: string,
  known: ReadonlyMap<string, Letter>,
): Letter | undefined {
  const isAngle = object.result.kind === 'angle';
  const count = isAngle ? withoutDegrees(amount) : amount;
  // A small letter on a tile is a token, as each factor of a³ is.
  if (object.result.kind === 'polygon' && !/^[A-Z]/.test(letter)) return undefined;
  if (count.kind === 'symbol')
    return { value: measure, angle: isAngle && count === amount ? symbol(object.name) : undefined };
  if (object.result.kind === 'polygon' || (isAngle && contains(count, ({ kind }) => kind === 'constant')))
    return undefined;
  // In `x + 30°` the letter is an angle, and in `(x + 30)°` a number.
  const hasSign = isAngle && contains(count, isDegrees);
  const at = (value: Expr): Expr => substitute(count, new Map([[letter, value]]));
  const rate = tidy(minus(at(ONE), at(ZERO)));
  const isLinear = isZero(tidy(minus(count, plus(at(ZERO), times(rate, symbol(letter))))));
  if (!isLinear || literalValue(rate)?.isZero !== false) return undefined;
  const others = new Map([...known].map(([name, each]) => [name, (hasSign && each.angle) || each.value]));
  const value = over(
    minus(hasSign ? symbol(object.name) : measure, substitute(hasSign ? at(ZERO) : tidy(at(ZERO)), others)),
    rate,
  );
  return hasSign ? { value: quotient(value, call('degrees', ONE)), angle: value } : { value };
}

/** What each letter in the labels stands for, whatever the order of the objects. The labels are checked against it. */
export function lettersOn(scene: SceneModel): Map<string, Letter> {
  const rank = ({ object, amount }: Label): number =>
    Number(amount.kind !== 'symbol') + 2 * Number(object.result.kind === 'polygon') + 4 * Number(!!object.style.when);
  const labels = scene
    .objects()
    .flatMap((object) => labelsOf(object, scene))
    .sort((a, b) => rank(a) - rank(b));
  const letters = new Map<string, Letter>();
  for (let before = -1; letters.size > before; ) {
    before = letters.size;
    for (const label of labels) {
      const [letter, another] = symbolsOf(label.amount).filter((name) => !scene.known.has(name) && !letters.has(name));
      const found = letter && !another ? solved(label, letter, letters) : undefined;
      if (letter && found) letters.set(letter, found);
    }
  }
  return letters;
}
