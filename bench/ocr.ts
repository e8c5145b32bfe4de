// Renders problems in several fonts and sizes, and counts how many local OCR reads right, declines and reads wrong.
import { readFileSync } from 'node:fs';
import { startEngine } from '../src/input/ink/engine.js';
import { readInk } from '../src/input/ink/read.js';
import { launchBrowser } from '../test/browser/launch.js';
import { casePath } from './cases.js';

const over = (top: string, bottom: string): string =>
  `<span style="display:inline-block;vertical-align:middle;text-align:center"><div style="padding:0 .1em;border-bottom:max(1px,.06em) solid">${top}</div>${bottom}</span>`;
const PROBLEMS: readonly (readonly [html: string, text: string])[] = [
  ['2x + 3 = 11', '2x+3=11'],
  ['Solve: 7y − 18 = −4y + 59', 'Solve:7y-18=-4y+59'],
  ['x<sup>2</sup> − 5x + 6 = 0', 'x^2-5x+6=0'],
  ['Factor 9a<sup>2</sup> − 16b<sup>2</sup>', 'Factor9a^2-16b^2'],
  ['Simplify (3n<sup>4</sup>)<sup>3</sup>', 'Simplify(3n^4)^3'],
  ['Evaluate 2<sup>−3</sup> + 10<sup>2</sup>', 'Evaluate2^(-3)+10^2'],
  ['-3(2t - 7) = 0.5t', '-3(2t-7)=0.5t'],
  [`${over('3', '4')} + ${over('5', '6')}`, '3/4+5/6'],
  [`${over('x − 1', '8')} = −2`, '(x-1)/8=-2'],
  ['4 − 6m ≤ 28', '4-6m≤28'],
  ['What is 15% of 80?', 'Whatis15%of80?'],
  ['x + y = 9<br>2x − y = 3', 'x+y=92x-y=3'],
  ['48 ÷ 6 × 17 − 1.25', '48÷6×17-1.25'],
  ['|x − 2| > 7', '|x-2|>7'],
  ['x<sub>1</sub> + 5<sup>x</sup> = 31', 'x_1+5^x=31'],
  ['<math><msqrt><mn>72</mn></msqrt><mo>−</mo><mfrac><mn>1</mn><mn>3</mn></mfrac></math>', 'sqrt(72)-1/3'],
];
const FONTS = (process.env.FONTS ?? 'Arial,Times New Roman,DejaVu Sans,DejaVu Serif,Latin Modern Roman').split(',');
const SIZES = (process.env.SIZES ?? '16,24,40').split(',').map(Number);

const browser = await launchBrowser();
const page = await browser.newPage();
const pictures: { group: string; bytes: Uint8Array; text: string }[] = [];
for (const font of FONTS) {
  for (const size of SIZES) {
    const italic = (html: string): string =>
      /Roman|Serif/.test(font) ? html.replace(/(?<![A-Za-z.<])[abmntxy](?![A-Za-z])/g, '<i>$&</i>') : html;
    await page.setContent(
      PROBLEMS.map(
        ([html]) =>
          `<section style="font:${size}px/1.35 '${font}';padding:12px;width:max-content">${italic(html)}</section>`,
      ).join(''),
    );
    for (const [index, [, text]] of PROBLEMS.entries()) {
      const bytes = await page.screenshot({
        fullPage: true,
        type: index % 3 ? 'png' : 'jpeg',
        clip: (await page.locator('section').nth(index).boundingBox())!,
      });
      pictures.push({ group: `${size} px`, bytes, text });
    }
  }
}
await browser.close();
const sample = casePath('textbook-folder/openstax-equation.jpg');
if (sample) pictures.push({ group: 'textbook JPEG', bytes: readFileSync(sample), text: '5(a-3)+5=-10' });

const engine = await startEngine();
const counts: Record<string, Record<'right' | 'declined' | 'wrong', number>> = {};
for (const { group, bytes, text } of pictures) {
  const read = await readInk(bytes, engine).catch(() => undefined);
  const outcome = !read ? 'declined' : read.text.replace(/\s/g, '') === text ? 'right' : 'wrong';
  if (outcome === 'wrong') console.log(`${group}: ${text} was read as ${read?.text}`);
  counts[group] ??= { right: 0, declined: 0, wrong: 0 };
  counts[group][outcome]++;
}
await engine.stop();
console.table(counts);
