import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { exercisesIn, problemsIn } from './read.js';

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

test('an old equation object is not passed over', async () => {
  expect(await problemsIn('a.docx', docx(item(0, `${run('Solve 2')}<w:r><w:object/></w:r>${run('x = 1')}`)))).toEqual([
    'DOUBT',
  ]);
});

test('an archive that unpacks past the limit is refused', async () => {
  const bomb = zipSync({ 'word/document.xml': new Uint8Array(51 * 1024 * 1024) }, { level: 1 });
  await expect(exercisesIn('a.docx', bomb)).rejects.toMatchObject({ code: 'limit-exceeded' });
}, 30_000);
