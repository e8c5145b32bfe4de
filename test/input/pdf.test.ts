import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseDocument } from '../../src/input/document.js';
import { problemsIn } from './read.js';

/** A one-page PDF in Courier, whose glyphs are all 0.6 of the font size wide. */
const pdf = (content: string): Uint8Array =>
  Buffer.from(`%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 400]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>>>endobj
4 0 obj<</Length ${content.length}>>stream
${content}
endstream endobj
trailer<</Root 1 0 R>>`);
const text = (x: number, y: number, words: string, size = 10): string =>
  `BT /F ${size} Tf ${x} ${y} Td (${words}) Tj ET `;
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
])('%s is read from where the glyphs stand', async (_, content, problems) =>
  expect(await problemsIn('a.pdf', pdf(content))).toEqual(problems),
);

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
