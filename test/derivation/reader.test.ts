import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkDerivation } from '../../src/derivation/check.js';
import { approximate } from '../../src/expr/numeric.js';
import { parse } from '../../src/expr/parse.js';
import { checkSteps } from './helpers.js';

const AXIOM = 'axioms:\n  ohm:\n    equation: V = I*R\n';
const theorem = (body: string): string => `${AXIOM}current:\n  equation: ${body}\n`;
const LAUGHS = Array.from({ length: 12 }, (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`).join(
  '\n',
);

test.each([
  ['a literal block with comments', '|\n    # first\n    V = I*R -> I = V/R  # divide\n\n    I = V/R -> I*R = V'],
  ['a folded block', '>\n    V = I*R -> I = V/R  # divide\n    I = V/R -> I*R = V'],
  ['a folded block with wrapped steps', '>-\n    V = I*R\n    -> I = V/R\n    I = V/R ->\n    I*R = V'],
  ['a quoted string', '"V = I*R -> I = V/R\\nI = V/R -> I*R = V"'],
  ['Unicode signs', '|\n    V == I×R → I = V÷R\n    I = V/R -> I⋅R − V'],
])('reads %s', (_, body) => {
  const report = checkDerivation(theorem(body));
  expect([report.status, report.claims.length]).toEqual(['proved', 2]);
  expect(checkDerivation(`\uFEFF${theorem(body).replaceAll('\n', '\r\n')}`)).toEqual(report);
});

test.each([
  ['', 'empty-input', 1, 1],
  ['- a', 'bad-shape', 1, 1],
  ['axiom: {}', 'missing-field', 1, 1],
  [`${AXIOM}title: Ohm`, 'bad-shape', 4, 1],
  [`${AXIOM}  ohm:\n    equation: a = b`, 'duplicate-key', 4, 3],
  ['axioms:\n\tohm: 1', 'tab-indent', 2, 1],
  [`a0: &a0 [x]\n${LAUGHS}`, 'alias-explosion', 6, 42],
  [`a: ${'['.repeat(5000)}`, 'limit-exceeded', 1, 204],
  [`${AXIOM}    vars: [V, I]`, 'bad-vars', 4, 5],
  [`${AXIOM}    vars: [V, I, R, P]`, 'bad-vars', 4, 21],
  ['axioms: {a: {equation: "x = y = z"}}', 'bad-equation', 1, 31],
  ['axioms: {a: {equation: "3 + 1 = 4"}}', 'trivial-axiom', 1, 25],
  [theorem('|\n\n    V = I*R -> I = V/*R'), 'bad-expression', 7, 22],
  [theorem('V = I*R'), 'bad-step', 5, 13],
  [theorem('"V = I*R : i -> V_i = I_i*R_i"'), 'bad-step', 5, 24],
  [theorem('V = I + R -> V - R = I'), 'unknown-equation', 5, 13],
])('%j has the fault %s', (text, code, line, column) => {
  const { status, faults } = checkDerivation(text);
  expect([status, faults[0]]).toMatchObject(['malformed', { code, line, column }]);
});

test('reads a file pasted with its code fence and no-break spaces', () => {
  const pasted = `\`\`\`yaml\n${theorem('V = I*R -> I = V/R').replaceAll(': ', ':\u00a0')}\`\`\`\n`;
  expect(checkDerivation(pasted).claims).toMatchObject([{ status: 'proved', line: 6, column: 13 }]);
});

test('names that JavaScript objects have are ordinary names', () => {
  const text =
    'axioms:\n  __proto__: {equation: "constructor = 2*toString"}\nvalueOf: {equation: "constructor = 2*toString -> toString = constructor"}';
  expect(checkDerivation(text).claims[0]?.counterexample).toEqual({ constructor: '2', toString: '1' });
});

const PIECES = [
  ...'xye012.+-*/^=(),;:#_"[]{}|>&!\n\t',
  ' ',
  '->',
  'sqrt(',
  'ln(',
  'diff(',
  'integrate(',
  'f(',
  'oo',
  '9^9',
  '1e99',
  '\n  ',
  'equation: ',
  'assume: ',
];
const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''));
const runs = (numRuns: number) => ({
  seed: Number(process.env.FUZZ_SEED ?? 4),
  numRuns: numRuns * Number(process.env.FUZZ_SCALE ?? 1),
});

test('a damaged file always gets a report', () => {
  const sound = theorem('|\n    V = I*R -> I = V/R\n    I = V/R ; V = I*R -> I = I*R/R + 0');
  const damaged = fc
    .tuple(fc.nat(sound.length), fc.nat(6), noise)
    .map(([at, cut, text]) => sound.slice(0, at) + text + sound.slice(at + cut));
  fc.assert(
    fc.property(fc.oneof(damaged, damaged, noise, fc.string({ unit: 'binary' })), (text) => {
      expect(checkDerivation(text).verdict).toMatch(/^(Math proofs are valid$|Error! .* line \d+: .)/);
    }),
    runs(500),
  );
});

const { formula } = fc.letrec<{ formula: string }>((tie) => ({
  formula: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom('a', 'b', 'x', 'a', 'x', '0', '1', '2', '0.5'),
    fc.tuple(tie('formula'), fc.constantFrom(...'+-*/^*-'), tie('formula')).map((parts) => `(${parts.join('')})`),
    fc
      .tuple(fc.constantFrom('sqrt', 'ln', 'exp', 'abs', 'sin', 'asin', '-'), tie('formula'))
      .map(([name, arg]) => `${name}(${arg})`),
  ),
}));

test('a proved step holds wherever its source and its conditions do', () => {
  const sizes = [-2, -1, -0.5, 0, 0.5, 1, 3];
  const results = [
    'y = G',
    'F = G',
    'G*y = G*F',
    'y/G = F/G',
    'y^2 = F^2',
    'sqrt(y^2) = F',
    'abs(y) = F',
    'ln(y^2) = 2*ln(F)',
    'x = G*y',
  ];
  fc.assert(
    fc.property(formula, formula, fc.constantFrom(...results), (first, second, shape) => {
      const result = shape.replaceAll('F', `(${first})`).replaceAll('G', `(${second})`);
      const { status, conditions } = checkSteps(`y = ${first} -> ${result}`);
      if (status !== 'proved') return;
      const [value, claim, ...given] = [first, result, ...conditions].map((text) => parse(text, { words: true }));
      for (const [a, b, x] of sizes.flatMap((a) => sizes.flatMap((b) => sizes.map((x) => [a, b, x])))) {
        const point = new Map(Object.entries({ a, b, x }));
        point.set('y', approximate(value, point));
        if (!Number.isFinite(point.get('y')) || given.some((each) => approximate(each, point) !== 1)) continue;
        expect(approximate(claim, point), `at ${[...point]} given ${conditions}`).not.toBe(0);
      }
    }),
    runs(80),
  );
});
