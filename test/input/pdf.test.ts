import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseDocument } from '../../src/input/document.js';
import { joinFormulas } from '../../src/input/maths/formulas.js';
import { lineText, rowsOf } from '../../src/input/maths/layout.js';
import { exercisesIn, problemsIn } from './read.js';
import { pdfOf as pdf, pdfText as text } from './writers.js';

const column = (x: number, top: number, ...lines: string[]): string =>
  lines.map((line, at) => text(x, top - 20 * at, line)).join('');
const stacked = text(20, 300, '1.') + text(40, 307, '3') + text(40, 293, '4') + text(52, 300, '+ x = 1');

test.each([
  ['an exponent', text(20, 300, '1. x') + text(44, 304, '2', 7) + text(52, 300, '= 9'), ['x^2 = 9']],
  ['a fraction', `${stacked} 40 302.3 6 0.4 re f`, ['3/4 + x = 1']],
  [
    'an underlined word',
    `${text(20, 300, '1. Add 2 and 3') + text(38, 288, 'and then 4.')} 38 298 18 0.4 re f`,
    ['Add 2 and 3 and then 4.'],
  ],
  [
    'columns',
    text(20, 300, '1. 2x = 2') + text(200, 300, '3. 4x = 4') + text(20, 280, '2. 3x = 3') + text(200, 280, '4. 5x = 5'),
    ['2x = 2', '3x = 3', '4x = 4', '5x = 5'],
  ],
  [
    'two systems side by side',
    ['1.', '2.']
      .map(
        (label, at) =>
          text(20 + 90 * at, 300, `${label} {`) +
          text(48 + 90 * at, 307, `x + y = ${at}`) +
          text(48 + 90 * at, 293, 'x - y = 5'),
      )
      .join(''),
    ['x + y = 0, x - y = 5', 'x + y = 1, x - y = 5'],
  ],
  [
    'a centred instruction',
    text(180, 340, 'Factorise each one.') +
      column(20, 300, '1. 2x + 2', '2. 3x + 3') +
      column(200, 300, '3. 4x + 4') +
      column(380, 300, '4. 5x + 5'),
    ['Factorise: 2x + 2', 'Factorise: 3x + 3', 'Factorise: 4x + 4', 'Factorise: 5x + 5'],
  ],
  ['an underlined sign', `${text(20, 300, '1. 2x < 8')} 56 298 6 0.4 re f`, ['2x ≤ 8']],
  ['a box to fill in', `${text(20, 300, '1. 3 +      = 8')} 60 296 22 14 re S`, ['3 + ___ = 8']],
  [
    'a frame around two exercises',
    `${column(20, 300, '1. 2x = 2', '2. 3x = 3')} 10 270 200 50 re S`,
    ['2x = 2', '3x = 3'],
  ],
  ['a page printed by a browser', column(20, 300, '3/4/26, 9:06', 'Solve.', '1. 2x = 2'), ['Solve: 2x = 2']],
  [
    'a page in two columns',
    column(20, 300, 'Solve.', '1. 2x = 2', 'Factor.', '1. 3x + 3') +
      column(200, 303, '2. 4x + 4', 'Expand.', '1. 5[x + 1]'),
    ['Solve: 2x = 2', 'Factor: 3x + 3', 'Factor: 4x + 4', 'Expand: 5[x + 1]'],
  ],
  [
    'columns under each instruction',
    column(20, 300, 'Solve.', '1. 2x = 2', 'Factor.', '1. 4x + 4') + column(200, 280, '2. 3x = 3', '', '2. 5x + 5'),
    ['Solve: 2x = 2', 'Solve: 3x = 3', 'Factor: 4x + 4', 'Factor: 5x + 5'],
  ],
  [
    'an exercise that goes on in the next column',
    column(20, 300, '1. Add 1 and 2.', '2. Find the sum of') +
      column(200, 300, '   the numbers 3 and 4.', '3. Add 5 and 6.'),
    ['Add 1 and 2.', 'Find the sum of the numbers 3 and 4.', 'Add 5 and 6.'],
  ],
])('%s is read from where the glyphs stand', async (_, content, problems) =>
  expect(await problemsIn('a.pdf', pdf(content))).toEqual(problems),
);

test('an answer in a box does not join the number before it', async () => {
  expect(await exercisesIn('a.pdf', pdf(`${text(20, 300, '1. 20 + 3 23')} 77 296 18 14 re S`))).toMatchObject([
    { problem: '20 + 3', answer: '23' },
  ]);
});

test('a root does not take the bar of a fraction on an earlier line', () => {
  const glyph = (text: string, left: number, y: number) => ({
    text,
    left,
    right: left + 6,
    y,
    size: 10,
    top: y + 7,
    bottom: y,
  });
  const glyphs = [
    glyph('1', 46, 320),
    glyph('3', 46, 308),
    glyph('√', 40, 299),
    glyph('7', 46, 290),
    glyph('5', 52, 290),
  ];
  const bars = [
    { left: 46, right: 52, y: 317 },
    { left: 46, right: 58, y: 299.2 },
  ];
  expect(rowsOf(joinFormulas(glyphs, bars)).map(lineText)).toEqual(['1/3', 'sqrt(75)']);
});

test('digits stacked without a bar are in doubt', async () => {
  expect(new Set(await problemsIn('a.pdf', pdf(stacked)))).toEqual(new Set(['DOUBT']));
});

test('a page that is only a picture is a scan', async () => {
  const scan = pdf('q 400 0 0 400 0 0 cm BI /W 2 /H 2 /BPC 8 /CS /G ID aAzZ EI Q');
  expect(await parseDocument(scan, 'a.pdf')).toMatchObject({ scanned: true });
  expect(await problemsIn('a.pdf', scan)).toEqual(['DOUBT']);
});

test('a worksheet set by pdfTeX reads as its source does', async () => {
  const read = async (name: string): Promise<string[]> =>
    (await problemsIn(name, readFileSync(new URL(`../fixtures/input/${name}`, import.meta.url)))).map((problem) =>
      problem.replaceAll(' ', ''),
    );
  const typeset = await read('worksheet.pdf');
  expect(typeset).toEqual(await read('worksheet.tex'));
  expect(typeset).toEqual(
    expect.arrayContaining([
      'Simplify:((2x^3)/(y^(-2)))^2',
      'Simplify:8^(2/3)',
      'Solvethesystem2x+y=7,-x+3y=0',
      'DOUBT',
    ]),
  );
});
