// One line of working, as people paste it.
import { print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { isStatement } from '../../../spec/statements.js';
import type { Cue, Written, WrittenLine } from '../../problem/working.js';
import { mathsOf } from '../maths/index.js';
import { parsed } from '../maths/source.js';
import { tokenise } from '../tokens.js';
import { answersIn, COMMA, splitOutside } from './answers.js';
import { cuesIn, isBareMove, isRemark, withoutMoves } from './notes.js';

const LABEL =
  /^(?:(?:step|line|q|question|eqn?|equation|case) ?\d+ ?[.:)-]?\s+|\d{1,2}[.)]\s+(?![-+*/×÷=] )|\(\d\):?\s+(?![-+−*/×÷=] ?[(\d]|=)|\(?[a-d]\)\s+|[•*▪◦①-⑨]\s*|>\s+)/i;
const TAG =
  /(?<![-+−×÷*/=<>^\s])(?:\s*(?:\.{2,}|…|-{2,}|—)\s*|\s+)(?:\((?:[1-9]|i{1,3}|eq\.? ?\d)\)|\[[1-9]\]|[①-⑨])$/i;
const TYPESETTING =
  /\\(?:begin|end)\{\w+\*?\}|\\\\|\\[()[\]]|\\(?:left|right|displaystyle)\b|&(?= ?[=<>\\])|\$\$|\*\*(?=$|[^\w(])|^\*\*|`/g;
const ARROW =
  /[⇒⇔⟹⟺→⟶∴]|<?=+>(?=.*[=<>≤≥])|(?<=[=<>≤≥].*)=>|^=>|-+>|\\(?:Rightarrow|implies|iff|therefore|to|rightarrow|Leftrightarrow)\b/;
const ONWARD =
  /\b(?:so(?: that)?|then|therefore|thus|hence|(?:which|this|that) (?:gives|means|is)|giv(?:es|ing)|(?:to|and|i|we|you) (?:get|got)|becomes)\b:?/;
const STEPS = new RegExp(
  String.raw`${ARROW.source}|${ONWARD.source}|(?<!\b[a-z]\.[a-z])[.?!] (?=\S)|(?<=[a-z]{2}|\d(?=: )|\)):(?! ?\d+(?::|$| ?=))`,
);
const PAUSES = new RegExp(`;|${COMMA.source}| (?:and|&) `);
const RELATION = /[=<>≤≥≈≠]/;
const MOST_WORDS = 60;

const wordsIn = (text: string): number => tokenise(text).filter(({ kind }) => kind === 'word').length;

/** Signs in place of what the reader of problems takes only inside a sentence. */
const asSigns = (text: string): string =>
  text
    .replace(/\\text\{([^{}]*)\}|\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}/g, ' $1$2 ')
    .replace(/^\$(.*[^\s\\])\$$/, '$1')
    .replace(/[$£€¥](?= ?[\d.])|[✓✔☑✅✗✘❌]/g, '')
    .replace(/(?<=[\d%)]) of (?=[\d(])/g, ' × ')
    .replace(/(?<=[=] ?)\+ ?[-−]|(?<=[\w)] )\+[-−](?= ?(?:√|sqrt))/g, '±')
    .replace(/\s(?:~=?|=~)\s?/g, ' ≈ ')
    .replace(/(?<=\b[a-z]) (?:cannot|can['’]t|is not|does not)(?: be| equal)? (?=[-−\d])/i, ' ≠ ')
    .replace(/(?<=\b[a-z]) (?:is|equals|must be) (?=[-−\d])/i, ' = ')
    .replace(
      /(?<=\d) ?(?:(?:sq\.? ?)?(?:[ckm]m|ft|yd|mph|km\/h|kg|ml)|(?<= )(?:in|m)(?=[²³]|$))(?:[²³]|\^[23])?(?![\w(])/g,
      '',
    )
    .replace(/^Pr?\([^()]*\) ?=/, '')
    .replace(/^(\d+) ?[÷/] ?(\d+) ?= ?(\d+) ?r(?:em(?:ainder)?)?\.? ?(\d+)$/i, (all, whole, by, times, left) =>
      +left < +by ? `${times} × ${by} + ${left} = ${whole}` : all,
    )
    .replace(/(?<!\.)[.!?,]$| !+$|!{2,}$/, '')
    .trim();

/** A piece of maths, and whatever else its signs might mean. */
function readingsOf(text: string): Expr[] {
  if (text === '') return [];
  const read = (part: string): Expr | undefined => mathsOf(part.trim());
  const answers = answersIn(text, read);
  if (answers.length > 0) return answers;
  const timesed = text.replace(/(?<=[\d)] ?)x(?= ?[\d(])(?!\()| x (?=[-\d(])/g, ' × ');
  const main = read(text) ?? (/ x /.test(text) ? read(timesed) : undefined);
  const rivals = main
    ? [/[/√]/.test(text) ? parsed(text) : undefined, / x /.test(text) ? read(timesed) : undefined]
    : [];
  return [...new Map([main, ...rivals].flatMap((each) => (each ? [[print(each), each] as const] : []))).values()];
}

const isAside = (text: string): boolean => !RELATION.test(text) && !/^[-+−×÷*/^]|[-+−×÷*/^]$/.test(text);

/** The longest stretch of maths among words. What is left out holds no statement, and no number that touches it. */
function amongWords(text: string): { readings: Expr[]; words: string } | undefined {
  const tokens = tokenise(text);
  const breaks = tokens.filter(
    ({ kind, text: word }) => kind === 'word' && !/^(?:or|and|plus|minus|times|squared|cubed|over)$/.test(word),
  );
  if (breaks.length === 0 || breaks.length > MOST_WORDS) return undefined;
  const edges = [0, ...breaks.flatMap(({ span }) => span), text.length];
  const stretches = edges.flatMap((from, at) => (at % 2 === 0 ? [[from, edges[at + 1] as number] as const] : []));
  const found = stretches.flatMap(([from, to]) => {
    const maths = text
      .slice(from, to)
      .replace(/^\s*(?:[:,]|=(?!>)|I\b|an?d?(?= \d))|(?:[,(]|\b(?:I|a|and|or))\s*$/g, '')
      .trim();
    const readings = /[\d=<>]/.test(maths) ? readingsOf(maths) : [];
    return readings.length > 0 ? [{ readings, before: text.slice(0, from), after: text.slice(to) }] : [];
  });
  const stated = found.filter(({ readings }) => readings.some(isStatement));
  const [only, rival] = stated.length > 0 ? stated : found;
  if (!only || rival || !isAside(only.before.trim()) || !isAside(only.after.trim())) return undefined;
  const words = `${only.before} ${only.after}`;
  // "factors of 6" is a remark, but "the answer is 6" and "6 apples" give a value.
  const isValue =
    /\b(?:answer|ans|is|are|has|have|costs?|was|equals?|total)\b|^\s*$/i.test(only.before) ||
    /^\s*=/.test(text.slice(only.before.length));
  const isAboutMethod =
    isRemark(words) &&
    !cuesIn(words).includes('answer') &&
    /\b(?:lc[dm]|[gh]cf|denominator|factors?|numbers|pair|sides)\b/i.test(words);
  return stated.length > 0 || (isValue && !isAboutMethod) ? { readings: only.readings, words } : undefined;
}

/** Units and nouns inside a calculation: "5 apples + 3 apples = 8 apples". */
const withoutNouns = (text: string): string =>
  text.replace(/(?<=\d) (?:[a-z]{3,}(?:\/[a-z]+)? ?){1,2}(?=[-+−×÷*/=])/gi, ' ');

function piecesOf(written: string, outer: readonly Cue[]): Written[] {
  const continues = /^[=≈](?!>)/.test(written);
  const plain = asSigns(written).replace(/^[=≈] ?|^(?:or|and) /i, '');
  const text = withoutMoves(plain);
  const piece = (readings: readonly Expr[], words = ''): Written[] => {
    const said = cuesIn(`${words} ${written.replace(/[^≈~✗✘❌]/g, '')}`);
    const own: Cue[] = continues ? ['continues'] : isBareMove(written) ? ['may-be-note'] : [];
    return [{ text: written, readings, cues: [...outer, ...said, ...own] }];
  };
  if (/^(?:the )?(?:lc[dm]|[gh]cf|gcd|(?:lowest |least )?common \w+)\b/i.test(text)) return piece([]);
  const whole = readingsOf(text);
  if (whole.length > 0) return piece(whole);
  const parts = splitOutside(text, PAUSES);
  if (parts.length > 1 && RELATION.test(text)) return parts.flatMap((part) => piecesOf(part, outer));
  const found = amongWords(text) ?? amongWords(withoutNouns(text));
  if (found) return piece(found.readings, found.words);
  const nouns = readingsOf(withoutNouns(text));
  if (nouns.length > 0) return piece(nouns);
  const isNote = isBareMove(written) || (isRemark(text) && (!RELATION.test(text) || /^let\b/i.test(text)));
  return isNote ? piece([], text) : [{ text: written, readings: [], cues: [], isUnread: true }];
}

/** A line without what stands beside it, behind a wide gap, a bar or a bracket. */
function apart(line: string): { body: string; note: string; mayBeMaths?: boolean } {
  const bracketed = /^(.*?[^\s=<>≤≥≈+*/×÷^−-])\s*[([]([^()[\]]*(?:\([^()]*\)[^()[\]]*)*)[)\]]\.?$/.exec(line);
  const beside =
    /^(.*?[^\s=+*/×÷−-])\s*(?:\s{2}|\t|\s\|\s?(?![^|]*\|)|←|<--+|\/\/|#|\s[—–]\s(?=[a-z]{3}))\s*((?:(?!\s{2}).)+|\S+\s+\S+)$/.exec(
      line,
    );
  for (const [, body = '', note = ''] of [bracketed, beside].flatMap((each) => (each ? [each] : []))) {
    if (/^\d ?(?:d\.?p|s\.?f)\.?$/i.test(note)) return { body, note };
    const isWorded = wordsIn(note) > 0 && !/^(?:or|and)\b/i.test(note) && answersIn(note, mathsOf).length === 0;
    if (isWorded && (!RELATION.test(note) || /^(?:since|as|because)\b/i.test(note))) return { body, note };
    const isSpaced = /\s/.test(line[body.length] ?? '');
    if (isSpaced && isBareMove(note) && RELATION.test(body)) return { body, note, mayBeMaths: true };
  }
  return { body: line, note: '' };
}

/** Statements that stand side by side, with only a wide gap between them. */
function inColumns(text: string): string[] {
  const columns = text.split(/(?<=[\w)²³])(?:\s{2,}|\t)(?=[-−]?[\w(])/);
  return columns.length > 1 && columns.every((column) => RELATION.test(column)) ? columns : [text];
}

export function readLine(text: string): WrittenLine {
  const whole = text
    .replace(TYPESETTING, ' ')
    .replace(/\$([^$\s][^$]*[^$\s\\])\$(?!\d)/g, '$1')
    .trim();
  const bare = /^\(\d\) \(/.test(whole) && !RELATION.test(whole) ? whole.replace(' ', '') : whole.replace(LABEL, '');
  const line = (RELATION.test(bare) ? bare.replace(TAG, '') : bare).replace(/^\(?\d\)? ?[-+×*x] ?\(?\d\)? ?:(?= )/, '');
  const { body, note, mayBeMaths } = apart(line);
  let cues = cuesIn(note);
  const pieces = splitOutside(body, STEPS)
    .flatMap(inColumns)
    .flatMap((step) => piecesOf(step.replace(/\s+/g, ' '), cues))
    .map((piece) => {
      // "Check:" speaks of all that follows it.
      if (piece.cues.includes('check')) cues = [...cues, 'check'];
      return { ...piece, cues: [...new Set([...piece.cues, ...cues])] };
    });
  const [only, more] = pieces;
  // What was taken for a note, or for an equation's number, may be a term or a factor after all.
  const rival = mayBeMaths
    ? line
    : /^\(\d\) | \(\d\)$/.test(whole)
      ? whole.replace(/ ?(\(\d\)) ?/g, '*$1*').replace(/(?<=^|[-+=<>(] ?)\*|\*(?=$| ?[-+=<>)])/g, '')
      : '';
  const asMaths = only && !more ? readingsOf(rival.replace(/\s+/g, ' ')) : [];
  return {
    text,
    pieces: only && asMaths.length > 0 ? [{ ...only, readings: [...only.readings, ...asMaths] }] : pieces,
  };
}
