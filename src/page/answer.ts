import { parse } from '../expr/parse.js';
import { pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { contains, literalValue } from '../expr/walk.js';
import type { Conclusion } from '../spec/checked.js';
import { ifReadable } from '../spec/faults.js';
import { isStatement } from '../spec/statements.js';
import { escapeHtml } from '../support/text.js';
import { type Prose, withStopsInside } from './prose.js';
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

/** Where a value stands by itself in a sentence, and is no part of a longer number, word or formula. */
function placeOf(value: string, sentence: string): number {
  const escaped = value.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return sentence.search(new RegExp(`(?<=^|[ (])(?<![\\d+−×÷] )${escaped}(?=$|[.,:;)]+(?: |$)| (?![\\d+−×÷]))`));
}

/** A sentence with the proved values printed into it, if it has them all in their order. */
function setIn(sentence: string, [value, ...others]: readonly Piece[], prose: Prose): string | undefined {
  if (!value) return sentenceHtml(sentence, prose);
  const at = placeOf(value[1], sentence);
  const rest = at < 0 ? undefined : setIn(sentence.slice(at + value[1].length), others, prose);
  return rest === undefined ? undefined : sentenceHtml(sentence.slice(0, at), prose) + value[0] + rest;
}

const joined = (pieces: readonly Piece[]): Piece => [
  pieces.map(([html]) => html).join(''),
  pieces.map(([, text]) => text).join(''),
];

/** The tutor's answer as one line: "The hypotenuse is 5 cm", and not "5 cm" with that under it. */
function asSentence(answer: Answer, whole: Piece, prose: Prose): string | undefined {
  const { printed, text } = answer;
  const items = printed?.kind === 'values' && !printed.isRounded ? printed.options.flat() : [];
  // The sentence says in words what the letter of "w = 5" stands for.
  const values = items.map((item) => (item.kind === 'relation' && item.ops.join() === '=' && item.sides[1]) || item);
  const each = values.map((value) => joined(withUnit(value, answer, prose)));
  return setIn(text, [whole], prose) ?? (each.length > 0 ? setIn(text, each, prose) : undefined);
}

/** The answer, printed from the values that were proved. The author's sentence goes under it if it says more. */
export function answerHtml(answer: Answer, prose: Prose, isTutors = false): string {
  const [html, text] = joined(piecesOf(answer, prose));
  if (html === '') return sentenceHtml(answer.text, prose);
  const saysNoMore = [text, text.replace(/^≈ /, '')].some((each) => squeezed(each) === squeezed(answer.text));
  const isRepeated = squeezed(answer.text.replace(/,? and /, ', ')) === squeezed(text) || answer.text === 'True';
  if (saysNoMore || isRepeated) return html;
  const sentence = isTutors && asSentence(answer, [html, text], prose);
  if (sentence) return withStopsInside(sentence);
  // "2, 0, 4" says nothing without the sentence that tells which is which, so the tutor's sentence leads.
  const [items = []] = answer.printed?.kind === 'values' ? answer.printed.options : [];
  const isBareList = isTutors && items.length > 1 && !items.some(isStatement) && !text.startsWith('(');
  return isBareList
    ? `<strong>${sentenceHtml(answer.text, prose)}</strong><p><small>${WORDS.provedValues} ${html}</small></p>`
    : `${html}<p>${sentenceHtml(answer.text, prose)}</p>`;
}
