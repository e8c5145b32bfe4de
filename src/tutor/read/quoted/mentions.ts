import { Rational } from '../../../expr/rational.js';
import { literalValue } from '../../../expr/walk.js';
import type { Span } from '../../problem.js';
import { ordinal, unsigned } from '../numbers.js';
import { Input } from '../parser.js';
import { type Token, tokenise } from '../tokens.js';

/** Words that can stand for a number. */
export interface Mention {
  readonly span: Span;
  /** Each size that they may stand for: 15% is 15 or 0.15. */
  readonly sizes: readonly string[];
  /** Digits that are no part of a name. These must be accounted for. */
  readonly isFigure?: boolean;
}

const IMPLIED: readonly (readonly [RegExp, ...string[]])[] = [
  [/^(twice|doubl\w+|both|pairs?|couples?|twins?|hal[fv]\w*|midpoints?|bisect\w*|semi\w+)$/, '2', '1/2'],
  [/^(thrice|tripl\w+|trebl\w+|trisect\w*|thirds?)$/, '3', '1/3'],
  [/^(quadrupl\w+|quarters?|quarterly)$/, '4', '1/4'],
  [/^dozens?$/, '12'],
  [/^(%|percent\w*|cents?|¢)$/, '100'],
  [/^(right|complement\w*|perpendicular\w*|[⊥⟂])$/, '90'],
  [/^(straight|supplement\w*)$/, '180'],
];
const HUNDREDTHS = /^(%|percent|per cent|cents?|¢|c|p|pence)(?: |$)/;

/** The 1 of `∠1` or `A1` names something. */
const isInName = ({ gap }: Token, before: Token | undefined): boolean =>
  /^(∠|angles?)$/.test(before?.text ?? '') || (gap === '' && (before?.kind === 'letters' || before?.text === '_'));

/** Every way in which any words of a text give a number. "3 1/2" gives 7/2, and also 3, 1/2, 1 and 2. */
export function mentionsIn(text: string): Mention[] {
  const input = new Input(tokenise(text));
  const { tokens } = input;
  return tokens.flatMap((token, at) => {
    const mention = (size: Rational | undefined, end: number, isFigure = false): Mention[] => {
      if (!size) return [];
      const sizes = HUNDREDTHS.test(`${tokens[end]?.text} ${tokens[end + 1]?.text}`)
        ? [size, size.div(Rational.of(100))]
        : [size];
      return [{ span: input.spanOf(at, end), sizes: sizes.map(String), isFigure }];
    };
    const digits = /^\d*\.?\d+$/.exec(token.text.normalize('NFKC'))?.[0];
    const isFigure = token.kind === 'number' && !isInName(token, tokens[at - 1]);
    return [
      ...mention(digits ? Rational.fromDecimal(digits) : undefined, at + 1, isFigure),
      ...unsigned.at(input, at).flatMap(({ value, end }) => mention(literalValue(value), end)),
      ...ordinal.at(input, at).flatMap(({ value, end }) => mention(Rational.of(value), end)),
      ...IMPLIED.flatMap(([word, ...sizes]) => (word.test(token.text) ? { span: token.span, sizes } : [])),
    ];
  });
}
