import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { exercisesIn, problemsIn } from './read.js';
import { links, workbook, zipped } from './writers.js';

const NUMBERING = `<w:numbering><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="5"/></w:lvl>
<w:lvl w:ilvl="1"><w:numFmt w:val="lowerLetter"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`;
const docx = (body: string): Uint8Array =>
  zipSync({
    'word/document.xml': strToU8(`<w:document><w:body>${body}</w:body></w:document>`),
    'word/numbering.xml': strToU8(NUMBERING),
  });
const item = (level: number, content: string): string =>
  `<w:p><w:pPr><w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr></w:pPr>${content}</w:p>`;
const run = (text: string, format = ''): string => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
const raised = (text: string): string => run(text, '<w:vertAlign w:val="superscript"/>');
const maths = (text: string): string => `<m:r><m:t>${text}</m:t></m:r>`;

test('equations, raised runs and automatic numbers are read', async () => {
  const equation = `<m:oMath><m:f><m:num>${maths('x+1')}</m:num><m:den>${maths('2')}</m:den></m:f>${maths('=')}<m:rad><m:deg/><m:e>${maths('9')}</m:e></m:rad></m:oMath>`;
  const body =
    item(0, run('Solve.')) +
    item(1, equation) +
    item(1, `${run('x')}${raised('1')}${raised('0')}<w:del>${run('+ 7')}</w:del>${run(' = 1')}`) +
    item(0, run('Factor 2x + 2'));
  expect(await exercisesIn('a.docx', docx(body))).toMatchObject([
    { id: '5a', problem: 'Solve: (x + 1)/2 = sqrt(9)' },
    { id: '5b', problem: 'Solve: x^10 = 1' },
    { id: '6', problem: 'Factor 2x + 2' },
  ]);
});

const plainly = (content: string): string => `<w:p>${run('1. ')}${content}</w:p>`;
const half = `<m:oMath><m:f><m:num>${maths('1')}</m:num><m:den>${maths('2')}</m:den></m:f></m:oMath>`;
const [UNDERLINE, SYMBOL] = ['<w:u w:val="single"/>', '<w:rFonts w:ascii="Symbol"/>'];

test.each([
  ['an underlined sign', run('2x ') + run('&gt;', UNDERLINE) + run(' 6'), '2x ≥ 6'],
  ['an underline that is switched off', run('2x ') + run('&gt;', '<w:u w:val="none"/>') + run(' 6'), '2x > 6'],
  ['an underlined word', run('Solve', UNDERLINE) + run(' 2x = 6'), 'Solve 2x = 6'],
  ['an underlined blank', run('3 + ') + run('  ', UNDERLINE) + run(' = 8'), '3 + ___ = 8'],
  ['an underlined digit', run('Round 4') + run('7', UNDERLINE) + run('2'), 'DOUBT'],
  ['an underlined numerator', run('x + 1', UNDERLINE) + run(' = 3'), 'DOUBT'],
  ['the Symbol font', run('2') + run('p ´', SYMBOL) + run(' 3 ') + run('\uF0B8', SYMBOL) + run(' 4'), '2π × 3 ÷ 4'],
  ['a picture font', run('2 ') + run('à', '<w:rFonts w:ascii="Wingdings"/>') + run(' 3 + 1'), 'DOUBT'],
  ['text raised by position', run('3') + run('2', '<w:position w:val="8"/>') + run(' + 1'), '3^2 + 1'],
  ['text raised a little', run('3') + run('2', '<w:position w:val="2"/>') + run(' + 1'), 'DOUBT'],
  ['a typed number before a fraction', run('3') + half + run(' + 2'), '3 1/2 + 2'],
  ['a typed letter after a fraction', half + run('x = 4'), '(1/2)x = 4'],
  ['a typed sign before a fraction', run('6 ÷ ') + half, '6 ÷ (1/2)'],
])('%s', async (_, content, problem) => expect(await problemsIn('a.docx', docx(plainly(content)))).toEqual([problem]));

test('an answer written on a blank, or in a border, is the answer', async () => {
  const body =
    plainly(run('3 + 4 = ') + run(' 7 ', UNDERLINE)) + plainly(run('6 × 7 ') + run('42', '<w:bdr w:val="single"/>'));
  expect(await exercisesIn('a.docx', docx(body))).toMatchObject([
    { problem: '3 + 4', answer: '7' },
    { problem: '6 × 7', answer: '42' },
  ]);
});

test('a pasted picture is read in its place', { timeout: 60_000 }, async () => {
  const body = item(0, `${run('Solve ')}<w:r><w:drawing><a:blip r:embed="r0"/></w:drawing></w:r>`);
  const file = zipped({
    'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    'word/_rels/document.xml.rels': links(['image', 'media/1.png']),
    'word/media/1.png': readFileSync('test/fixtures/input/exponent.png'),
  });
  expect(await exercisesIn('a.docx', file)).toMatchObject([{ problem: 'Solve x^2 - 5x + 6 = 0', readBy: 'ocr' }]);
});

test('a workbook shows its cells as formatted, and names a date', async () => {
  const styles = `<cellXfs>${[0, 16, 12, 9].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs>`;
  const cell = (style: number, value: number): string => `<c s="${style}"><v>${value}</v></c>`;
  const rows = [
    ['Problem', 'Answer'],
    [cell(1, 45_385), '1'],
    ['1/2 + 1/4', cell(2, 0.75)],
    ['1/8 + 1/8', cell(3, 0.25)],
    ['1/4 + 1/4', cell(1, 45_293)],
  ];
  expect(await exercisesIn('a.xlsx', workbook(rows, styles))).toMatchObject([
    { doubt: expect.stringContaining('the date 3-Apr') },
    { answer: '3/4' },
    { answer: '25%' },
    { problem: '1/4 + 1/4', note: expect.stringContaining('the date 2-Jan') },
  ]);
});

test('an old equation object is not passed over', async () => {
  expect(await problemsIn('a.docx', docx(item(0, `${run('Solve 2')}<w:r><w:object/></w:r>${run('x = 1')}`)))).toEqual([
    'DOUBT',
  ]);
});

test('an archive that unpacks past the limit is refused', async () => {
  const bomb = zipSync({ 'word/document.xml': new Uint8Array(51 * 1024 * 1024) }, { level: 1 });
  await expect(exercisesIn('a.docx', bomb)).rejects.toMatchObject({ code: 'limit-exceeded' });
}, 30_000);
