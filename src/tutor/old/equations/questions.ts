// Questions that are answered by solving something: how many solutions, a domain, the k that gives equal roots.
import { difference, equation, num, power, relation, symbol, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, symbolsOf } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { dotted } from '../algebra/parts.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { readCommand } from '../reading/command.js';
import { readMaths } from '../reading/maths.js';
import { withoutFiller } from '../reading/verbs.js';
import type { Request } from '../request.js';
import { isStatement, math } from '../wording.js';
import { isClosed, isEquation, sidesOf } from './statements.js';
import { teachSystem } from './system.js';
import { firstMatch, readUnknownConstant } from './unknown-constant.js';

/** Solves statements as if the request had said just that. */
type Solve = (maths: readonly Expr[]) => MathSpec | undefined;

const FIND = '(?:find|determine|state|work out|what is|what are)';

/** Puts the reason for solving before the lesson's own first words. */
function introduced(spec: MathSpec | undefined, reason: string): MathSpec | undefined {
  const [opening] = spec?.steps ?? [];
  if (opening) opening.instruction = `${reason} ${opening.instruction}`;
  return spec;
}

const KINDS_OF_EQUATION = '(?:an? )?(?:conditional(?: equation)?|identity|contradiction)';
const COUNTS = '(?:one|no|zero|infinitely many|infinite)(?: solutions?)?';
const threeOf = (option: string): string => `${option},? ${option},? or ${option}`;
const COUNTING = [
  `(?:without (?:graphing|solving),? )?${FIND} the number of solutions(?<classified> and (?:then )?classify)?(?: (?:of|to|for))?:? (?<body>.+)`,
  'how many solutions (?:does|do|are there (?:to|for)):? (?<body>.+?)(?: have)?',
  '(?<body>.+?)[,.]? (?:has )?how many solutions(?: (?:does it have|are there))?',
  `(?:does|(?:determine|decide|state) (?:whether|if)) (?<body>.+?) ha(?:ve|s) ${threeOf(COUNTS)}`,
  `(?<classified>classify)(?: (?:the|each) (?:equation|system))?(?: as ${threeOf(KINDS_OF_EQUATION)})?(?:,? and (?:then )?state the solution)?[:.]? (?<body>.+?)(?: as ${threeOf(KINDS_OF_EQUATION)})?`,
];
const CLASSES = {
  one: ['Exactly one solution', 'A conditional equation', 'Consistent and independent'],
  none: ['No solution', 'A contradiction', 'Inconsistent'],
  many: ['Infinitely many solutions', 'An identity', 'Consistent and dependent'],
} as const;

function teachCount({ text }: Request, solve: Solve): MathSpec | undefined {
  const { body, classified } = firstMatch(COUNTING, text);
  const maths = (body && readCommand(withoutFiller(body))?.maths) || [];
  const isLinear = (line: Expr): boolean =>
    isEquation(line) && (toPolynomial(difference(...sidesOf(line)))?.degree() ?? 2) <= 1;
  const spec = maths.length > 0 && maths.every(isLinear) ? solve(maths) : undefined;
  const [answer, last] = [spec?.answer, spec?.steps.at(-1)];
  if (!answer || !last || !/^(?:none|all|line|system|roots)$/.test(answer.kind)) return undefined;
  const [count, ...names] = CLASSES[answer.kind === 'none' ? 'none' : /all|line/.test(answer.kind) ? 'many' : 'one'];
  const verdict = classified ? names[maths.length > 1 ? 1 : 0] : count;
  last.instruction += ` So the answer is: **${verdict.toLowerCase()}**.`;
  if (!answer.text.startsWith(verdict))
    answer.text = `${verdict}: ${answer.text.replace(/^[A-Z](?=[a-z]+ )/, (first) => first.toLowerCase())}`;
  return introduced(spec, 'Solving shows how many solutions there are.');
}

const DOMAIN = `(?:${FIND} )?(?:the )?domain(?: of)?:? (?<body>.+)`;

/** The rule in "find the domain of f(x) = …". */
function domainAskedOf(text: string): string | undefined {
  const { body } = /domain/i.test(text) ? firstMatch([DOMAIN], text) : {};
  return body && withoutFiller(body).replace(/^(?:y|[a-z]\([a-z]\)) ?= ?/i, '');
}

function teachDomainOfRoot({ text }: Request, solve: Solve): MathSpec | undefined {
  const rule = readMaths(domainAskedOf(text) ?? '');
  const isRoot = (node: Expr): boolean =>
    node.kind === 'call' &&
    (node.name === 'sqrt' || (node.name === 'root' && approximate(node.args[1] ?? ZERO) % 2 === 0));
  const terms = rule?.kind === 'sum' ? rule.terms : rule ? [rule] : [];
  const [term, another] = terms.filter((each) => !toPolynomial(each));
  const body = term?.kind === 'neg' ? term.arg : term;
  const isBelow = body?.kind === 'quotient';
  const parts = isBelow ? [body.top, body.bottom] : body?.kind === 'product' ? body.factors : body ? [body] : [];
  const [root, more] = parts.filter((each) => !toPolynomial(each));
  const radicand = root?.kind === 'call' && isRoot(root) ? root.args[0] : undefined;
  if (!rule || !radicand || another || more || !toPolynomial(radicand) || (isBelow && root !== body.bottom))
    return undefined;
  if (symbolsOf(rule).length !== 1) return undefined;
  return introduced(
    solve([relation({ ...radicand, parens: false }, isBelow ? '>' : '>=', ZERO)]),
    `Find the domain of ${math(rule)}. What is under ${root?.kind === 'call' && root.name === 'sqrt' ? 'a square' : 'an even'} root cannot be negative${isBelow ? ', and a denominator cannot be 0' : ''}.`,
  );
}

const ROOTS = '(?:real )?(?:roots?|solutions?)';
const NATURES = [
  [`(?:(?:two )?(?:real and )?equal|an? (?:repeated|double)|repeated|(?:exactly |only )?one) ${ROOTS}`, '=', 'is 0'],
  [`(?:two (?:distinct |different )?|distinct )${ROOTS}`, '>', 'is positive'],
  [`no ${ROOTS}`, '<', 'is negative'],
  ['real (?:roots|solutions)', '>=', 'is not negative'],
] as const;
const VALUES_OF = '(?:the )?(?:(?:set|range) of )?(?:possible )?(?:values?(?:\\(s\\))? of )?(?<name>[a-z])';
const WITH_NATURE = [
  `(?:${FIND}|for (?:what|which)) ${VALUES_OF},? (?:if|so that|such that|for which|given that|does|will) (?<body>.+) ha(?:s|ve) (?<nature>.+)`,
  `(?:if |given that )?(?<body>.+) has (?<nature>.+?)[,.] ${FIND} ${VALUES_OF}`,
];

function teachNatureOfRoots({ text }: Request, solve: Solve): MathSpec | undefined {
  const { name, body, nature } = firstMatch(WITH_NATURE, text);
  const [, op, sign] = NATURES.find(([words]) => new RegExp(`^${words}$`, 'i').test(nature ?? '')) ?? [];
  const line = body === undefined ? undefined : readMaths(withoutFiller(body));
  if (!name || !op || !line || !isEquation(line)) return undefined;
  const gap = toPolynomial(difference(...sidesOf(line)));
  const [letter, another] = symbolsOf(line).filter((each) => each !== name);
  if (!gap || !letter || another || gap.degree(letter) !== 2) return undefined;
  const [c, b, a] = [0, 1, 2].map((at) => gap.coefficient(letter, at).toExpr()) as [Expr, Expr, Expr];
  const discriminant = difference(power(b, num(2)), dotted(num(4), a, c));
  // Where the first coefficient is 0 the equation is no quadratic, and its discriminant says nothing.
  if (contains(a, (node) => node.kind === 'symbol') || !symbolsOf(discriminant).includes(name)) return undefined;
  return introduced(
    solve([op === '=' ? equation(discriminant, ZERO) : relation(discriminant, op, ZERO)]),
    `The equation ${sidesOf(line).map(math).join(' = ')} has ${nature} when its discriminant, $b^2 - 4*a*c$, ${sign}.`,
  );
}

const SIGNED = [
  `(?:${FIND} )?the (?<sign>positive|negative) (?:solution|root|value of [a-z])(?: (?:of|to|for|if|when|that satisfies))?:? (?<body>.+)`,
  'solve:? (?<body>.+?),? (?:where|if|given that) (?<name>[a-z]) is (?<sign>positive|negative)',
];

/** "Find the positive solution of x² = 16". */
function teachSignedRoot({ text }: Request, solve: Solve): MathSpec | undefined {
  const { sign, body, name = /value of ([a-z])\b/i.exec(text)?.[1] } = firstMatch(SIGNED, text);
  const line = body === undefined ? undefined : readMaths(withoutFiller(body));
  const [letter, another] = line && isEquation(line) ? symbolsOf(line) : [];
  if (!line || !letter || another || (name ?? letter) !== letter) return undefined;
  return solve([line, relation(symbol(letter), sign?.toLowerCase() === 'positive' ? '>' : '<', ZERO)]);
}

const VALUE_FROM_SYSTEM = [
  `(?:if|given(?: that)?) (?<body>.+=.+=.+?)[,.;]? (?:then )?${FIND} (?:the value of )?(?<wanted>.+)`,
  `${FIND} (?:the value of )?(?<wanted>.+?),? (?:if|given(?: that)?) (?<body>.+=.+=.+)`,
];

/** "If x + y = 10 and x - y = 2, what is xy?" */
function teachValueFromSystem(request: Request): MathSpec | undefined {
  const { body = '', wanted = '' } = firstMatch(VALUE_FROM_SYSTEM, request.text);
  const [rows, asked] = [readCommand(body)?.maths ?? [], readMaths(wanted)];
  if (!asked || isStatement(asked) || isClosed(asked) || rows.length < 2 || !rows.every(isEquation)) return undefined;
  return teachSystem(request, rows, symbolsOf(...rows).sort(), asked);
}

export function teachQuestion(
  request: Request,
  solve: (request: Request) => MathSpec | undefined,
): MathSpec | undefined {
  if (request.command) return undefined;
  const constant = /solution|root|zero|satisf| on |through|factor|divi/i.test(request.text)
    ? readUnknownConstant(request.text)
    : undefined;
  if (constant) return introduced(solve({ ...request, command: constant.command }), constant.reason);
  if (/=.*=/.test(request.text) && /^(?:if|given) | (?:if|given) /i.test(request.text))
    return teachValueFromSystem(request);
  if (!/solution|root|classify|domain|positive|negative/i.test(request.text)) return undefined;
  const solved: Solve = (maths) => solve({ ...request, command: { verb: 'solve', maths, given: new Map() } });
  return (
    teachCount(request, solved) ??
    teachSignedRoot(request, solved) ??
    teachDomainOfRoot(request, solved) ??
    teachNatureOfRoots(request, solved)
  );
}
