import { anyOf, maybe, several, token } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';

export const ratio = lexicon({ sin: 'sin|sine|\\\\sin', cos: 'cos|cosine|\\\\cos', tan: 'tan|tangent|\\\\tan' });

export const angleName = anyOf(
  lexicon({ theta: 'θ|theta|\\\\theta', alpha: 'α|alpha|\\\\alpha', beta: 'β|beta|\\\\beta' }),
  token(({ written }) => (/^[A-Zd-z]$/.test(written) && written !== 'e' ? written : undefined)),
);

/** What follows "sin": "A", "(x°)", "of angle B". */
export const ofAngle = say`[of] [[the] angle] ${anyOf(say`${angleName} [°]`, say`\( ${angleName} [°] \)`)}`.as(
  ([name]) => name,
);

const one = say`[the] [value of] ${ratio} ${maybe(anyOf(ofAngle, say`of the|this|that angle`.means('')))}`;

/** "sin A, cos A and tan A", or "sin A / cos / tan". */
export const ratiosOfAngle = several(one, say`(, [and] | and | /)`).map((all, { input, from, to }) => {
  const [angle, other] = new Set(all.flatMap(([, name]) => name || []));
  const isQuotient = input.tokens.slice(from, to).some(({ text }) => text === '/') && all.length < 3;
  return other || isQuotient ? undefined : { angle, ratios: [...new Set(all.map(([name]) => name))] };
});
