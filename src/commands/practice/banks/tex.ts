import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';

const SIGNS: Readonly<Record<string, string>> = { '<=': '\\le', '>=': '\\ge', '!=': '\\ne', '≈': '\\approx' };

const bracket = (tex: string): string => `\\left(${tex}\\right)`;
const isLoose = (expr: Expr): boolean => expr.kind === 'neg' || (expr.kind === 'sum' && !expr.style);
const tight = (expr: Expr): string => (isLoose(expr) || expr.parens ? bracket(toTex(expr)) : toTex(expr));

function callTex({ name, args }: Extract<Expr, { kind: 'call' }>): string {
  const [first = '', second = ''] = args.map(toTex);
  const forms: Readonly<Record<string, string>> = {
    sqrt: `\\sqrt{${first}}`,
    cbrt: `\\sqrt[3]{${first}}`,
    root: `\\sqrt[${second}]{${first}}`,
    abs: `\\left|${first}\\right|`,
    percent: `${first}\\%`,
    degrees: `${first}^\\circ`,
    factorial: `${first}!`,
    plusminus: `\\pm ${first}`,
    ratio: args.map(toTex).join(' : '),
  };
  return forms[name] ?? `${name.length > 1 ? `\\operatorname{${name}}` : name}${bracket(args.map(toTex).join(', '))}`;
}

/** For the MathJax of a learning platform. */
export function toTex(expr: Expr): string {
  switch (expr.kind) {
    case 'neg':
      return `-${tight(expr.arg)}`;
    case 'sum':
      if (expr.style) return expr.terms.map(toTex).join('');
      return expr.terms
        .map((term, at) =>
          term.parens
            ? `${at ? '+ ' : ''}${tight(term)}`
            : `${at && !/^(?:-|\\pm)/.test(toTex(term)) ? '+ ' : ''}${toTex(term)}`,
        )
        .join(' ');
    case 'product':
      return expr.factors
        .map(tight)
        .reduce((left, right) => `${left}${expr.style || /^(?:\d|\\frac)/.test(right) ? ' \\times' : ''} ${right}`);
    case 'quotient':
      return expr.style
        ? `${tight(expr.top)} \\div ${expr.bottom.kind === 'product' ? bracket(toTex(expr.bottom)) : tight(expr.bottom)}`
        : `\\frac{${toTex(expr.top)}}{${toTex(expr.bottom)}}`;
    case 'power':
      return `${/number|symbol|constant/.test(expr.base.kind) ? toTex(expr.base) : bracket(toTex(expr.base))}^{${toTex(expr.exponent)}}`;
    case 'call':
      return callTex(expr);
    case 'relation':
      return expr.sides
        .map((side, at) => `${at ? `${SIGNS[expr.ops[at - 1] as string] ?? expr.ops[at - 1]} ` : ''}${toTex(side)}`)
        .join(' ');
    case 'logic':
      return expr.args.map(toTex).join(` \\text{ ${expr.op} } `);
    case 'list':
      return bracket(expr.items.map(toTex).join(', '));
    default:
      return pretty({ ...expr, parens: false }).replace('π', '\\pi');
  }
}
