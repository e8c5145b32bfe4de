import { expect, test } from 'vitest';
import { finishBlock } from '../../src/input/blocks.js';
import { parseMarkup, tagsOf } from '../../src/input/formats/markup-tree.js';
import { mathmlFormula } from '../../src/input/maths/mathml.js';
import { settleMarks } from '../../src/input/maths/notation.js';
import { replaceFormulas, texFormula } from '../../src/input/maths/tex.js';

const shown = (text: string): string => (finishBlock({ role: 'paragraph', text }).doubt ? 'DOUBT' : settleMarks(text));
const r = String.raw;

test.each([
  [r`\frac{x+1}{2}`, '(x + 1)/2'],
  [r`\frac12x`, '(1/2)x'],
  [r`\frac1{2x}`, '1/(2x)'],
  [r`2\frac{1}{3}`, '2 1/3'],
  [r`2\frac{x}{3}`, '2(x/3)'],
  [r`2\frac13x`, '(2 1/3)x'],
  [r`x^2\frac13`, 'x^2(1/3)'],
  [r`6\div\frac{2}{3}`, '6 ÷ (2/3)'],
  [r`6\div-\frac{2}{3}`, '6 ÷ -(2/3)'],
  [r`\frac{2}{3}^2`, '(2/3)^2'],
  ['x^{2}3', 'x^2 * 3'],
  ['x^23', 'x^2 * 3'],
  ['x^{23}', 'x^23'],
  ['2^{n}m', '2^n m'],
  ['2^{n+1}', '2^(n + 1)'],
  [r`x\sqrt[3]{8}`, 'x root(8, 3)'],
  [r`30^\circ`, '30°'],
  [r`12\,000`, '12000'],
  [r`\begin{cases}x+y&=1\\-x&=2\end{cases}`, 'x + y = 1, -x = 2'],
  [r`2x+1\\=5`, '2x + 1 = 5'],
  [r`0.\overline{3}`, 'DOUBT'],
  [r`\half x`, 'DOUBT'],
  [r`\begin{pmatrix}1&2\\3&4\end{pmatrix}`, 'DOUBT'],
])('TeX %s is %s', (tex, plain) => expect(shown(texFormula(tex))).toBe(plain));

test.each([
  ['Solve $x^{2}=4$.', 'Solve x^2 = 4.'],
  ['One costs $5 and two cost $9.', 'One costs $5 and two cost $9.'],
  [r`From $5 to \(\frac{1}{2}\)`, 'From $5 to 1/2'],
])('in text, %s is %s', (text, plain) => expect(shown(replaceFormulas(text))).toBe(plain));

test.each([
  ['<mn>3</mn><mfrac><mn>1</mn><mn>4</mn></mfrac>', '3 1/4'],
  ['<mn>3</mn><mo>·</mo><mfrac><mn>1</mn><mn>4</mn></mfrac>', '3 * (1/4)'],
  ['<msup><mrow><mo>(</mo><mn>−4</mn><mo>)</mo></mrow><mn>2</mn></msup>', '(-4)^2'],
  ['<mo>−</mo><msup><mn>4</mn><mn>2</mn></msup>', '-4^2'],
  ['<mroot><mi>x</mi><mn>3</mn></mroot>', 'root(x, 3)'],
  ['<mfenced><mn>1</mn><mn>200</mn></mfenced>', '(1, 200)'],
  ['<mn>1</mn><mo>,</mo><mn>200</mn><mo>+</mo><mn>1</mn>', '1,200 + 1'],
  ['<mn>0.</mn><mover><mn>6</mn><mo>¯</mo></mover>', 'DOUBT'],
  ['<mn>4</mn><menclose notation="longdiv"><mn>12</mn></menclose>', 'DOUBT'],
])('MathML %s is %s', (markup, plain) => {
  expect(shown(mathmlFormula(tagsOf(parseMarkup(`<math>${markup}</math>`, true))[0]!))).toBe(plain);
});
