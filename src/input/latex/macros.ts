import { StepwiseError } from '../../support/errors.js';
import { Cursor, sourceOf, type Token } from './tokens.js';

interface Macro {
  arity: number;
  body: Token[];
  /** The first argument's value, if that argument is optional. */
  fallback?: Token[];
}

const DEFINERS = /^((new|renew|provide)command|g?def|DeclareMathOperator)$/;
/** Commands whose meaning matters more than the look that a file gives them. */
const KEPT = /^\\(item|part|question|frac|sqrt|answer|ans|solution|soln?|boxed)$/;
const DEEPEST = 12;

function readDefinition(definer: string, cursor: Cursor): [string, Macro] {
  cursor.take('*');
  const name = sourceOf(cursor.argument()).trim();
  let arity = definer.endsWith('def') ? 0 : Number(sourceOf(cursor.optional() ?? []));
  while (definer.endsWith('def') && cursor.peek() && cursor.peek()?.kind !== 'group')
    arity += Number(sourceOf([cursor.next() as Token]) === '#');
  const fallback = cursor.optional();
  return [name, { arity, fallback, body: cursor.argument() }];
}

function filledIn(body: readonly Token[], values: readonly Token[][], line: number): Token[] {
  const cursor = new Cursor(body);
  const tokens: Token[][] = [];
  for (let token = cursor.next(); token; token = cursor.next()) {
    if (token.kind === 'text' && token.text === '#') tokens.push(values[Number(sourceOf(cursor.argument())) - 1] ?? []);
    else tokens.push([{ ...token, line, ...('tokens' in token && { tokens: filledIn(token.tokens, values, line) }) }]);
  }
  return tokens.flat();
}

/** Expands the file's own commands and environments, and drops what `\iffalse` hides. */
export function expandMacros(file: readonly Token[]): Token[] {
  const macros = new Map<string, Macro>();
  let budget = 20 * file.length + 500_000;
  const expand = (source: readonly Token[], depth: number): Token[] => {
    const cursor = new Cursor(source);
    const result: Token[][] = [];
    for (let token = cursor.next(); token; token = cursor.next()) {
      const command = token.kind === 'command' ? token.name : '';
      const name = command ? `\\${command}` : 'name' in token ? `${token.kind} ${token.name}` : '';
      const macro = depth < DEEPEST ? macros.get(name) : undefined;
      if (DEFINERS.test(command)) {
        const [defined, definition] = readDefinition(command, cursor);
        if (!KEPT.test(defined)) macros.set(defined, definition);
      } else if (/^(re)?newenvironment$/.test(command)) {
        const [defined, opening] = readDefinition(command, cursor);
        const closing = cursor.argument();
        // Only a list under another name is expanded: the name of any other says more than its look.
        if (opening.body.some((inner) => inner.kind === 'begin' && /^(enumerate|itemize|tasks)$/.test(inner.name)))
          macros.set(`begin ${defined}`, opening).set(`end ${defined}`, { arity: 0, body: closing });
      } else if (command === 'iffalse') cursor.until((end) => end.kind === 'command' && /^(fi|else)$/.test(end.name));
      else if (macro) {
        const values = Array.from({ length: macro.arity }, (_, index) =>
          index === 0 && macro.fallback ? (cursor.optional() ?? macro.fallback) : cursor.argument(),
        );
        const body = filledIn(macro.body, values, token.line);
        budget -= body.length + 1;
        if (budget < 0) throw new StepwiseError('limit-exceeded', `The command ${name} expands without end.`);
        result.push(expand(body, depth + 1));
      } else {
        budget -= Number(depth > 0);
        result.push(['tokens' in token ? { ...token, tokens: expand(token.tokens, depth) } : token]);
      }
    }
    return result.flat();
  };
  return expand(file, 0);
}
