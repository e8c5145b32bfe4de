import { bracketed } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, substitute, symbolsOf, transform } from '../../../expr/walk.js';
import { splitList } from '../reading/command.js';
import { readMaths } from '../reading/maths.js';
import type { Request } from '../request.js';
import { isStatement } from '../wording.js';

const ASK = '(?:find|evaluate|simplify|work out|calculate|what is)(?: the value of)?';
const LEAD = '(?:if|given(?: that)?|let|for|when|where)';
const RULES_FIRST = new RegExp(`^(?:${LEAD} )?([fgh]\\([a-z]\\) ?=.+?)[,.;]? (?:then )?${ASK} (.+)$`, 'i');
const RULES_LAST = new RegExp(`^${ASK} (.+?),? ${LEAD} ([fgh]\\([a-z]\\) ?=.+)$`, 'i');

const isUse = (node: Expr): boolean => node.kind === 'call' && /^[fgh]$/.test(node.name);

const NAMED = new RegExp(`^(?:${LEAD} )?([A-Z] ?=.+?)[,.;]? (?:then )?${ASK} (.+)$`, 'i');

/** The request with `A - 2B` written out from the polynomials that it names. */
export function withNamesReplaced(request: Request): Request | undefined {
  const [, written, question = ''] = NAMED.exec(request.text) ?? [];
  const asked = written ? readMaths(question) : undefined;
  if (!written || !asked || isStatement(asked) || asked.kind === 'symbol') return undefined;
  const named = new Map<string, Expr>();
  for (const item of splitList(written)) {
    const [, name, body = ''] = /^([A-Z]) ?= ?([^A-Z=]*[a-z][^A-Z=]*)$/.exec(item) ?? [];
    const value = name ? readMaths(body) : undefined;
    if (!name || !value || named.has(name) || isStatement(value)) return undefined;
    named.set(name, bracketed(value));
  }
  const letters = symbolsOf(asked);
  if (letters.length === 0 || !letters.every((name) => named.has(name))) return undefined;
  const expr = substitute(asked, named);
  const notices = [
    ...request.notices,
    `Put each expression in place of its name: ${pretty(asked)} is ${pretty(expr)}.`,
  ];
  return { ...request, notices, command: { verb: 'simplify', maths: [expr], given: new Map() } };
}

/** The request with `f(g(3))`, `f(a + 1)` or `f(x) - g(x)` written out from the rules that it gives. */
export function withFunctionsApplied(request: Request): Request | undefined {
  const [first, last] = [RULES_FIRST.exec(request.text), RULES_LAST.exec(request.text)];
  const [written, question] = first ? [first[1], first[2]] : [last?.[2], last?.[1]];
  if (!written || !question) return undefined;
  const rules = new Map<string, (input: Expr) => Expr>();
  for (const item of splitList(written)) {
    const [, name = '', letter = '', body = ''] = /^([fgh])\(([a-z])\) ?= ?(.+)$/.exec(item) ?? [];
    const rule = name ? readMaths(body) : undefined;
    if (!rule || rules.has(name) || isStatement(rule) || contains(rule, isUse)) return undefined;
    rules.set(name, (input) =>
      substitute(rule, new Map([[letter, input.kind === 'symbol' ? input : bracketed(input)]])),
    );
  }
  const asked = readMaths(
    question
      .replace(/^\(([fgh]) ?[∘o] ?([fgh])\)\(([^()]+)\)$/, '$1($2($3))')
      .replace(/^\(([fgh]) ?([-+]) ?([fgh])\)(\([^()]+\))$/, '$1$4 $2 $3$4')
      .replace(/^\(([fgh]) ?([·*×/]) ?([fgh])\)(\([^()]+\))$/, '($1$4) $2 ($3$4)'),
  );
  // `fg(x)` is a composition in some books and a product in others.
  if (!asked || isStatement(asked) || !contains(asked, isUse) || symbolsOf(asked).some((name) => rules.has(name)))
    return undefined;
  const expr = transform(asked, (node) => {
    const rule = node.kind === 'call' && node.args.length === 1 ? rules.get(node.name) : undefined;
    const applied = node.kind === 'call' && rule ? rule(node.args[0] as Expr) : node;
    return rule && applied.kind === 'sum' && asked.kind !== 'call' ? bracketed(applied) : applied;
  });
  if (contains(expr, isUse)) return undefined;
  const notices = [
    ...request.notices,
    `Put each input in place of the letter in its rule: ${pretty(asked)} is ${pretty(expr)}.`,
  ];
  return {
    ...request,
    notices,
    command: { verb: symbolsOf(expr).length > 0 ? 'simplify' : 'evaluate', maths: [expr], given: new Map() },
  };
}
