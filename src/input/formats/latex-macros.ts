import { StepwiseError } from '../../support/errors.js';
import { TexCursor } from '../maths/tex-symbols.js';

interface Macro {
  arity: number;
  body: string;
  /** The first argument's value, if that argument is optional. */
  fallback?: string;
}

const DEFINERS = /^\\(newcommand|renewcommand|providecommand|def|DeclareMathOperator)$/;
const DEEPEST = 12;

function define(token: string, cursor: TexCursor, macros: Map<string, Macro>): void {
  cursor.take(/\*/y);
  const name = cursor.argument().trim();
  const arity =
    token === '\\def' ? (cursor.take(/[^{]*/y) ?? '').split('#').length - 1 : Number(cursor.group('[') ?? 0);
  const fallback = cursor.group('[');
  const body = cursor.argument().replace(/\s+/g, ' ');
  if (!/^\\(item|part|question|frac|sqrt)$/.test(name)) macros.set(name, { arity, fallback, body });
}

const lineEnds = (text: string): number => text.split('\n').length - 1;

/** Removes comments and expands the file's own commands. Every line keeps its number. */
export function expandMacros(file: string): string {
  const macros = new Map<string, Macro>();
  let budget = file.length + 1_000_000;
  const expand = (source: string, depth: number): string => {
    const cursor = new TexCursor(source);
    let result = '';
    while (!cursor.done) {
      result += cursor.take(/[^\\]+/y) ?? '';
      const start = cursor.at;
      const token = cursor.token();
      const macro = depth < DEEPEST ? macros.get(token) : undefined;
      let replacement = '';
      if (DEFINERS.test(token)) define(token, cursor, macros);
      else if (macro) {
        const values = Array.from({ length: macro.arity }, (_, index) =>
          index === 0 && macro.fallback !== undefined ? (cursor.group('[') ?? macro.fallback) : cursor.argument(),
        );
        const body = macro.body.replace(/#(\d)/g, (_, index: string) => values[Number(index) - 1] ?? '');
        budget -= body.length + 10;
        if (budget < 0) throw new StepwiseError('limit-exceeded', `The command ${token} expands without end.`);
        replacement = expand(body, depth + 1).replace(/\\[a-zA-Z]+$/, '$& ');
      } else replacement = token;
      result +=
        replacement + ' \uFDD7\n'.repeat(Math.max(0, lineEnds(source.slice(start, cursor.at)) - lineEnds(replacement)));
    }
    return result;
  };
  // A line that held only a comment is not blank: it must not end a paragraph.
  const uncommented = file.replace(/\\.|%.*/g, (match) => (match.startsWith('%') ? '\uFDD7' : match));
  return expand(
    uncommented.replace(/\\iffalse\b.*?\\fi\b/gs, (hidden) => '\uFDD7\n'.repeat(lineEnds(hidden))),
    0,
  );
}
