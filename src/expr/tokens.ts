import { ExpressionError } from './expression-error.js';
import { functionNamed, GREEK } from './functions.js';
import { Rational } from './rational.js';
import type { OnAmbiguity } from './two-readings.js';

export interface Token {
  /** A `word` is a run of letters as typed. `names.ts` turns each into names, calls and operators. */
  readonly type: 'number' | 'word' | 'name' | 'call' | 'operator' | 'text' | 'end';
  readonly text: string;
  readonly offset: number;
  readonly spaced: boolean;
}

/** Rows of a meaning followed by its spellings. */
function spellings(rows: string): Map<string, string> {
  const pairs = rows.split(/\s*\n\s*/).flatMap((row) => {
    const [meaning = '', ...others] = row.split(' ');
    return others.map((other): [string, string] => [other, meaning]);
  });
  return new Map(pairs);
}

const OPERATORS = spellings(String.raw`+ + ＋
  - - − – — ‐ ‑ ‒ －
  * * ∗ \ast
  × × ✕ ✖ ⨯ \times
  · · ⋅ ∙ • \cdot \bullet
  / / ⁄ ∕
  ÷ ÷ \div
  ^ ^ ** ˆ
  ± ± +/- \pm
  = = == ＝ ≡ \equiv
  != != ≠ <> =/= \ne \neq
  < < ＜ \lt
  > > ＞ \gt
  <= <= =< ≤ ⩽ ≦ \le \leq \leqslant
  >= >= ≥ ⩾ ≧ \ge \geq \geqslant
  ≈ ≈ ~= ~ \approx
  in ∈ \in
  and ∧ && \land \wedge
  or ∨ \lor \vee
  not ¬ \neg \lnot
  => => ==> -> ⇒ → ⟹ \Rightarrow \implies \to \rightarrow
  <=> <=> <==> <-> ⇔ ↔ ⟺ \Leftrightarrow \iff
  ( ( （ \{ \lbrace
  ) ) ） \} \rbrace
  [ [ \lbrack
  ] ] \rbrack
  { {
  } }
  | | ∣ \vert \mid \lvert \rvert
  , ,
  ; ;
  : : ∶
  .. .. ... …
  ! !
  % % \%
  ° ° º ˚ \degree
  _ _
  ∞ ∞ \infty
  √ √
  ∛ ∛
  ∜ ∜
  \sqrt \sqrt
  \frac \frac \dfrac \tfrac \cfrac
  \binom \binom \dbinom`);

/** By first character, so that a bracket takes one look-up. */
const LONGEST_SPELLING = new Map(
  [...OPERATORS.keys()].sort((a, b) => a.length - b.length).map((spelling) => [spelling[0], spelling.length]),
);

/** Signs that start no longer spelling. */
const ALONE = '(),/';
const SILENT = /\s+|[\u200b-\u200d\u2061-\u2063\ufeff$]|\\[,;:! ()[\]]|\\(?:q?quad|displaystyle|textstyle)(?![a-z])/y;
const SIZING = /\\(?:left|right|[bB]igg?[lr]?)(?![a-zA-Z])\.?/y;
const WRAPPED_WORD = /\\(?:text|textrm|mathrm|mathit|mathbf|mbox|operatorname)\s*\{\s*([A-Za-z]*)\s*\}/y;
const DEGREE_SIGN = /\^\s*(?:\\circ|\{\s*\\circ\s*\})/y;
const SHORT_FRACTION = /\\[dt]?frac\s*(\d)\s*(\d)?/y;
const COMMAND = /\\(?:[A-Za-z]+|[{}%])/y;
const DECIMAL = /\d+\.\d+|\d+(?:\.(?![.\w]))?|\.\d+/y;
/** `0.(6)`, and a bar over the digits that repeat. After other decimals, as in `0.5(6)`, a bracket multiplies. */
const REPEATING = /(\d*)\.(?:\((\d+)\)|(\d*?)(?:\\(?:overline|bar)\s*\{(\d+)\}|((?:\d[\u0304\u0305])+)))/y;
const POWER_OF_TEN = /[eE][+\-−]?\d+(?!\.\d)/y;
const WORD = /[A-Za-zµΑ-Ωα-ωϕ][A-Za-zµΑ-Ωα-ωϕ\d]*(?:_\{\w+\}|_\w+|[₀-₉]+)?['′]*/y;
const SUBSCRIPT = /_\{\w+\}|_[A-Za-z\d]/y;
const MEMBER = /(?:\.[A-Za-z]\w*)+/y;
const SUPERSCRIPT = /[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿˣʸᵃᵇᵐᵏ]+/y;
const VULGAR_FRACTION = /[¼-¾⅐-⅞]/y;
const QUOTED = /"(?:[^"\\]|\\.)*"|“[^”]*”|'[^']*'/y;
const LARGEST_POWER_OF_TEN = 5000;

const plainSubscript = (word: string): string =>
  word
    .replace(/[{}]/g, '')
    .replace(/′/g, "'")
    .replace(/[₀-₉]+/, (digits) => `_${digits.normalize('NFKC')}`);

/** Cuts plain, Unicode and LaTeX maths into one kind of token. */
export function tokenize(
  source: string,
  known: ReadonlySet<string>,
  words: boolean,
  onAmbiguity?: OnAmbiguity,
): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  let offset = 0;
  let spaced = false;

  const take = (pattern: RegExp): RegExpExecArray | undefined => {
    pattern.lastIndex = at;
    const match = pattern.exec(source) ?? undefined;
    if (match) at = pattern.lastIndex;
    return match;
  };
  const emit = (type: Token['type'], text: string): true => {
    tokens.push({ type, text, offset, spaced });
    spaced = false;
    return true;
  };
  const emitGroup = (text: string): true => {
    emit('operator', '{');
    for (const token of tokenize(text, known, words).slice(0, -1)) emit(token.type, token.text);
    return emit('operator', '}');
  };
  const fail = (message: string): never => {
    throw new ExpressionError(message, source, offset);
  };

  function repeating([written, whole, bracketed, fixed = '', typeset, barred]: RegExpExecArray): boolean {
    const period = bracketed ?? typeset ?? (barred ?? '').replace(/\D/g, '');
    const start = BigInt(`0${whole}${fixed}`);
    const value = Rational.of(
      BigInt(start + period) - start,
      BigInt('9'.repeat(period.length) + '0'.repeat(fixed.length)),
    );
    if (bracketed)
      onAmbiguity?.(offset, `${written} is a repeating decimal. For a product, write ${whole || 0}*${period}.`);
    return emit('operator', '\\frac') && [value.top, value.bottom].every((part) => emitGroup(String(part)));
  }

  function number(): boolean {
    const recurring = take(REPEATING);
    if (recurring) return repeating(recurring);
    const digits = take(DECIMAL)?.[0];
    if (!digits) return false;
    const letterIsUnknown = !words && known.has(source[at] ?? '');
    const exponent = (letterIsUnknown ? undefined : take(POWER_OF_TEN)?.[0].replace('−', '-')) ?? '';
    if (Math.abs(Number(exponent.slice(1))) > LARGEST_POWER_OF_TEN) {
      fail(`A number's power of ten may be at most ${LARGEST_POWER_OF_TEN}.`);
    }
    return emit('number', digits.replace(/\.$/, '') + exponent);
  }

  function word(): boolean {
    const text = take(WORD)?.[0];
    if (!text) return false;
    const member = known.has(text) ? take(MEMBER)?.[0] : undefined;
    return member ? emit('name', text + member) : emit('word', plainSubscript(text));
  }

  function latex(): boolean {
    if (take(SIZING)) return true;
    const wrapped = take(WRAPPED_WORD);
    if (wrapped) return !wrapped[1] || emit('word', wrapped[1]);
    const fraction = take(SHORT_FRACTION);
    if (fraction) {
      emit('operator', '\\frac');
      for (const digit of fraction.slice(1)) if (digit) emitGroup(digit);
      return true;
    }
    const command = take(COMMAND)?.[0] ?? fail('A backslash must start a LaTeX command.');
    const operator = OPERATORS.get(command);
    if (operator) return emit('operator', operator);
    const name = command.slice(1).replace(/^var/, '');
    if (GREEK.has(name)) return emit('word', name + plainSubscript(take(SUBSCRIPT)?.[0] ?? ''));
    return emit('call', functionNamed(name) ?? fail(`The LaTeX command ${command} is not one that can be read.`));
  }

  function sign(): boolean {
    if (take(DEGREE_SIGN)) return emit('operator', '°');
    for (let length = LONGEST_SPELLING.get(source[at] ?? '') ?? 0; length > 0; length--) {
      const spelling = source.slice(at, at + length);
      const operator = OPERATORS.get(spelling);
      if (!operator) continue;
      at += spelling.length;
      return emit('operator', operator);
    }
    const raised = take(SUPERSCRIPT)?.[0];
    if (raised) return emit('operator', '^') && emitGroup(raised.normalize('NFKC'));
    const fraction = take(VULGAR_FRACTION)?.[0];
    if (fraction) return emit('operator', '\\frac') && fraction.normalize('NFKC').split('⁄').every(emitGroup);
    const quoted = take(QUOTED)?.[0];
    if (quoted) return emit('text', quoted.slice(1, -1).replace(/\\(["\\])/g, '$1'));
    const character = String.fromCodePoint(source.codePointAt(at) ?? 0);
    return fail(/["“']/.test(character) ? 'This quote is never closed.' : `"${character}" has no meaning here.`);
  }

  while (at < source.length) {
    offset = at;
    const character = source[at] as string;
    if (ALONE.includes(character)) {
      emit('operator', character);
      at++;
    } else if (character === ' ') {
      spaced = true;
      at++;
    } else if (take(SILENT)) spaced = true;
    else if (character === '\\') latex();
    else if (!number() && !word()) sign();
  }
  offset = source.trimEnd().length;
  emit('end', '');
  return tokens;
}
