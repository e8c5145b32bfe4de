// The tokeniser's tokens as geometry needs them: one spelling for each sign, and capitals kept apart from words.
import { editDistance } from '../../../support/text.js';
import { type Token, tokenise } from '../tokens.js';

const SPELLINGS: Readonly<Record<string, string>> = {
  '∠': String.raw`∡ ∢ \angle \measuredangle \widehat \hat`,
  '△': String.raw`Δ ∆ ▵ ▲ \triangle \Delta \bigtriangleup \vartriangle`,
  '≅': String.raw`≡ ≌ \cong \equiv`,
  '∥': String.raw`‖ ║ ǁ ⫽ \parallel`,
  '⊥': String.raw`⟂ ┴ \perp \bot`,
  '∼': String.raw`~ ∽ \sim`,
  '□': String.raw`◻ ▭ \square \Box`,
  '⊙': String.raw`\odot`,
  '°': String.raw`º ˚ \degree \circ`,
  '*': String.raw`× · ⋅ ∙ \times \cdot`,
  '/': String.raw`÷ \div`,
  '√': String.raw`sqrt \sqrt`,
  '<': String.raw`\lt`,
  '>': String.raw`\gt`,
  "'": String.raw`′ \prime`,
  '\\frac': String.raw`\dfrac \tfrac`,
  parallelogram: '▱ ⏥',
  line: String.raw`\overleftrightarrow`,
  ray: String.raw`\overrightarrow`,
  '': String.raw`\overline \bar \mathrm \mathit ${'\u0305'} ${'\u0304'} ¯ • ∴`,
};
const WRAPPER = /^\\(?:over[a-z]+|bar|math[a-z]+|widehat|hat)$/;
const CAPITALISED_WORD = /^(?:GIVEN|PROVE|PROOF|SHOW|THAT|FIND|RTP)$/;
/** Long words that no other word is one slip away from. */
const TERMS =
  `triangle diagonal quadrilateral parallelogram isosceles equilateral congruent opposite opposing intersect bisector
  collinear supplementary complementary circumference circumcentre hypotenuse transversal respectively rectangle
  trapezoid altitude diameter segment sequentially overlapping`.split(/\s+/);

let signs: ReadonlyMap<string, string> | undefined;

function signFor(written: string): string | undefined {
  signs ??= new Map(
    Object.entries(SPELLINGS).flatMap(([sign, others]) => others.split(' ').map((other) => [other, sign] as const)),
  );
  return signs.get(written);
}

function mended(word: string): string {
  if (word.length < 7 || TERMS.some((term) => word.startsWith(term))) return word;
  const near = TERMS.filter((term) => term[0] === word[0]).flatMap((term) => [term, `${term}s`]);
  return near.find((term) => editDistance(word, term) === 1) ?? word;
}

/** A run of capitals, each of which may be a point. */
export const isName = (token: Token | undefined): token is Token & { readonly kind: 'letters' } =>
  token?.kind === 'letters' && /^[A-Z]+$/.test(token.written);

/** `ΔABC` and `mAB` come as one run of letters. */
function cut(token: Token): Token[] {
  const [, head, rest] = /^([Δº]|m(?=[A-Z]{2})|[A-Z]{2}(?=ǁ)|ǁ)(.+)$/.exec(token.written) ?? [];
  if (!head || !rest) return [token];
  const [from, to] = token.span;
  const piece = (written: string, span: Token['span']): Token => ({ ...token, written, text: written, span });
  return [piece(head, [from, from + head.length]), ...cut({ ...piece(rest, [from + head.length, to]), gap: '' })];
}

function spelt(token: Token): Token {
  const { written, text } = token;
  const sign = signFor(written);
  if (sign !== undefined) return { ...token, kind: /^[a-z]/.test(sign) ? 'word' : 'sign', text: sign };
  // "A" may be the article, but "BE" and "AT" are no words.
  if (/^[A-Z]+$/.test(written) && !CAPITALISED_WORD.test(written))
    return { ...token, kind: 'letters', text: written === 'A' ? 'a' : written };
  return { ...token, text: mended(text.replace(/^\\(?=sin|cos|tan|alpha|beta|gamma|theta)/, '')) };
}

/** Small letters, in a text that has no capitals for points but names a "triangle abc". */
function withCapitals(tokens: readonly Token[]): readonly Token[] {
  const isShapeName = ({ written }: Token, at: number): boolean =>
    /^(?:triangle|△|quadrilateral|parallelogram|rectangle|rhombus|square)s?$/.test(tokens[at - 1]?.text ?? '') &&
    /^(?:abc|pqr|xyz|def|wxy|klm|lmn)[a-z]?$/.test(written);
  if (!tokens.some(isShapeName) || tokens.some((token) => isName(token) && token.written.length > 1)) return tokens;
  const isWord = (text: string): boolean =>
    /^(?:i[fnst]|o[fnr]|t[ow]o?|a[nst]|and|are|the|be|by|so|cm|mm|let|has|its|mid|cut|lie|sum|leg|[xy])$/.test(text);
  return tokens.map((token, at) => {
    const isArticle = token.text === 'a' && (tokens[at + 1]?.text.length ?? 0) > 3;
    const isPoints = isShapeName(token, at) || (/^[a-z]{1,3}$/.test(token.text) && !isWord(token.text) && !isArticle);
    return isPoints ? spelt({ ...token, written: token.written.toUpperCase() }) : token;
  });
}

/** Joins signs that are typed in pieces, and drops the braces of `\overline{AB}`. */
function joined(tokens: readonly Token[], text: string): Token[] {
  const result: Token[] = [];
  const skipped = new Set<number>();
  for (const [at, token] of tokens.entries()) {
    if (skipped.has(at)) continue;
    const [last, next] = [result.at(-1), tokens[at + 1]];
    const isTight = token.gap === '';
    if (WRAPPER.test(token.written) && next?.text === '{')
      skipped.add(at + 1).add(tokens.findIndex((other, place) => place > at && other.text === '}'));
    // The tokeniser takes the minus of "90-angle A" for a hyphen.
    if (last && /^[-−–]$/.test(text.slice(last.span[1], token.span[0]).trim()) && /^(?:angle|[A-Z]+)$/.test(token.text))
      if (last.kind === 'number' || isName(last)) result.push({ ...token, kind: 'sign', text: '-', written: '-' });
    const replaceLast = (more: Partial<Token>): void => {
      result[result.length - 1] = { ...(last as Token), ...more, span: [(last as Token).span[0], token.span[1]] };
    };
    if (isTight && /^[|/]$/.test(token.text) && last?.text === token.text) replaceLast({ text: '∥' });
    else if (isTight && /^(?:∼=|=∼)$/.test(`${last?.text}${token.text}`)) replaceLast({ text: '≅' });
    else if (isTight && last?.text === '∥' && token.text === '|') replaceLast({ text: '∼' });
    else if (isTight && last?.text === '^' && token.text === '°') replaceLast({ text: '°' });
    else if (token.text === 'gm' && last?.text === '∥') replaceLast({ text: 'parallelogram', kind: 'word' });
    else if (isTight && isName(last) && isName(token) && text.slice(last.span[1], token.span[0]).trim() !== '-')
      replaceLast({ written: last.written + token.written, text: last.written + token.written });
    else if (token.text === '<' && isName(next) && next.gap === '' && !isName(last) && last?.text !== '°')
      result.push({ ...token, text: '∠' });
    else if (token.text !== '') result.push(token);
  }
  return result;
}

export interface Symbols {
  readonly tokens: readonly Token[];
  /** Each point such as A′ or B1, with the capital that stands for it. */
  readonly renamed: ReadonlyMap<string, string>;
}

/** A point is one capital, so each with a prime or an index gets a letter that the text does not use. */
function withPlainPoints(tokens: readonly Token[]): Symbols {
  const used = tokens.flatMap((token) => (isName(token) ? [...token.written] : []));
  const spare = [...'PQRSTUVWXYZDEFGHJKLMN'].filter((letter) => !used.includes(letter));
  const renamed = new Map<string, string>();
  const result: Token[] = [];
  for (const token of tokens) {
    const last = result.at(-1);
    const isMark = token.gap === '' && isName(last) && /^(?:'|[01₀-₃]|2|3)$/.test(token.text);
    // The 2 of `AB2` is more likely a lost square, unless some point has the index 1.
    const isIndex = isMark && (!/^[23]$/.test(token.text) || [...renamed.keys()].some((name) => name.endsWith('1')));
    const point = `${last?.written.at(-1)}${token.text.replace("'", '′')}`;
    const letter = isIndex ? (renamed.get(point) ?? spare.shift()) : undefined;
    if (last && letter) renamed.set(point, letter);
    if (last && (letter || (token.gap === '' && isName(last) && isName(token)))) {
      const written = letter ? last.written.slice(0, -1) + letter : last.written + token.written;
      result[result.length - 1] = { ...last, written, text: written, span: [last.span[0], token.span[1]] };
    } else result.push(token);
  }
  return { tokens: result, renamed };
}

export const symbolsIn = (text: string): Symbols =>
  withPlainPoints(joined(withCapitals(tokenise(text).flatMap(cut).map(spelt)), text));
