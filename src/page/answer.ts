import { parse } from '../expr/parse.js';
import { pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { contains, literalValue } from '../expr/walk.js';
import type { Conclusion } from '../spec/checked.js';
import { ifReadable } from '../spec/faults.js';
import { isStatement } from '../spec/statements.js';
import { escapeHtml } from '../support/text.js';
import type { Prose } from './prose.js';
import { WORDS } from './words.js';

type Answer = NonNullable<Conclusion['answer']>;

/** A piece of an answer, as HTML and as the text that it reads as. */
type Piece = readonly [html: string, text: string];

const words = (text: string): Piece => [escapeHtml(text), text];
const joinedWith = (separator: string, lists: readonly Piece[][]): Piece[] =>
  lists.flatMap((pieces, at) => (at > 0 ? [words(separator), ...pieces] : pieces));
const squeezed = (text: string): string =>
  text
    .replace(/\s|\.$/g, '')
    .replaceAll('-', '−')
    .toLowerCase();

const isStacked = (node: Expr): boolean =>
  node.kind === 'quotient' || node.kind === 'power' || (node.kind === 'call' && /^(sqrt|cbrt|root)$/.test(node.name));

/** Fractions, roots and powers are typeset. Anything simpler stays text that can be copied. */
function written(expr: Expr, prose: Prose): Piece {
  const text = pretty(expr);
  if (contains(expr, isStacked)) return [prose.math(expr), text];
  return [`<strong>${escapeHtml(text).replace(/(?<![A-Za-z])[A-Za-z](?![A-Za-z])/g, '<var>$&</var>')}</strong>`, text];
}

/** The same number as the author writes it, such as 3.50 or 1 7/9, if that is all the text is. */
function inAuthorsStyle(value: Expr, { text, unit = '' }: Answer): Expr {
  const own = literalValue(value);
  const styled = own && ifReadable(() => parse(text.replace(unit, '')));
  return own && styled && literalValue(styled)?.equals(own) ? styled : value;
}

function withUnit(item: Expr, answer: Answer, prose: Prose): Piece[] {
  const { unit } = answer;
  const [name, value] = item.kind === 'relation' && /^[=≈]$/.test(item.ops.join()) ? item.sides : [];
  if (unit && item.kind === 'relation' && name && value)
    return [written(name, prose), words(` ${item.ops[0]} `), ...withUnit(value, answer, prose)];
  const amount = written(inAuthorsStyle(item, answer), prose);
  if (!unit || isStatement(item)) return [amount];
  const isSum = item.kind === 'sum' && !literalValue(item);
  const whole = isSum ? [words('('), amount, words(')')] : [amount];
  if (/^\p{Sc}$/u.test(unit)) return [words(unit), ...whole];
  return [...whole, words(/^[%°]/.test(unit) ? unit : ` ${unit}`)];
}

function piecesOf(answer: Answer, prose: Prose): Piece[] {
  const { printed } = answer;
  if (printed?.kind !== 'values')
    return printed ? [[`<strong>${WORDS.answers[printed.kind]}</strong>`, WORDS.answers[printed.kind]]] : [];
  const options = printed.options.map((items) =>
    joinedWith(
      ', ',
      items.map((item) => withUnit(item, answer, prose)),
    ),
  );
  const isBare = printed.isRounded && !printed.options.flat().some(isStatement);
  return [...(isBare ? [words('≈ ')] : []), ...joinedWith(` ${WORDS.or} `, options)];
}

/** The author's sentence, with its fractions, roots and powers typeset. */
const sentenceHtml = (text: string, prose: Prose): string =>
  text
    .split(/(, | or | and )/)
    .map((part, at) => (at % 2 || !/[/√∛∜^⁰¹²³⁴-⁹]/.test(part) ? escapeHtml(part) : prose.written(part)))
    .join('');

/** The answer, printed from the values that were proved. The author's sentence goes under it if it says more. */
export function answerHtml(answer: Answer, prose: Prose, isTutors = false): string {
  const pieces = piecesOf(answer, prose);
  const [html, text] = [0, 1].map((at) => pieces.map((piece) => piece[at]).join('')) as [string, string];
  if (html === '') return sentenceHtml(answer.text, prose);
  const saysNoMore = [text, text.replace(/^≈ /, '')].some((each) => squeezed(each) === squeezed(answer.text));
  const isRepeated = squeezed(answer.text.replace(/,? and /, ', ')) === squeezed(text) || answer.text === 'True';
  if (saysNoMore || isRepeated) return html;
  // "2, 0, 4" says nothing without the sentence that tells which is which, so the tutor's sentence leads.
  const [items = []] = answer.printed?.kind === 'values' ? answer.printed.options : [];
  const isBareList = isTutors && items.length > 1 && !items.some(isStatement) && !text.startsWith('(');
  return isBareList
    ? `<strong>${sentenceHtml(answer.text, prose)}</strong><p><small>${WORDS.provedValues} ${html}</small></p>`
    : `${html}<p>${sentenceHtml(answer.text, prose)}</p>`;
}
