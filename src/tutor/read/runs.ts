import type { Expr } from '../../expr/tree.js';
import { mathsOf } from './maths/index.js';
import { type Token, tokenise } from './tokens.js';

export interface Run {
  readonly text: string;
  /** Absent from words, and from a lone number. */
  readonly maths?: Expr;
}

const isLoneWord = (token: Token | undefined, next: Token | undefined): boolean =>
  /^[aAI]$/.test(token?.written ?? '') && next?.kind !== 'sign';

/** A problem's text in stretches of words and of maths, so that its maths can be typeset. */
export function runsIn(text: string): Run[] {
  const groups: Token[][] = [[]];
  const tokens = tokenise(text);
  for (const [at, token] of tokens.entries()) {
    const isRatio = token.text === ':' && token.gap === '' && tokens[at + 1]?.gap === '';
    const isBreak = token.kind === 'word' || (token.kind === 'mark' && !isRatio) || /^\p{Sc}$/u.test(token.text);
    if (isBreak || token.gap === '\n') groups.push([]);
    if (!isBreak && (groups.at(-1)?.length || !isLoneWord(token, tokens[at + 1]))) groups.at(-1)?.push(token);
  }
  const isStory = tokens.filter(({ kind }) => kind === 'word').length > 5;
  const runs: Run[] = [];
  let from = 0;
  for (const group of groups) {
    const own = isLoneWord(group.at(-1), group.at(-2)) ? group.slice(0, -1) : group;
    const [start = 0, end = 0] = [own[0]?.span[0], own.at(-1)?.span[1]];
    const written = text.slice(start, end);
    const isFormula = (isStory ? /[=<>≤≥^√+]|\d\/\d|sqrt|\\/ : /[-+−×÷*/=<>≤≥^√²³|(\\]/).test(written);
    const maths = isFormula && !/^[\d.]+ ?m[²³]$/.test(written) ? mathsOf(written) : undefined;
    if (!maths) continue;
    const isInDollars = text[start - 1] === '$' && text[end] === '$';
    runs.push({ text: text.slice(from, start - Number(isInDollars)) }, { text: written, maths });
    from = end + Number(isInDollars);
  }
  return [...runs, { text: text.slice(from) }].filter((run) => run.text !== '');
}
