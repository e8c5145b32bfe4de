import { createHash } from 'node:crypto';
import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { compilePage } from '../../src/page/compile.js';
import { embeddedSpec } from '../../src/page/embedded.js';
import { thumbnail } from '../../src/page/thumbnail.js';
import { checkLesson } from '../../src/spec/lesson.js';
import { readSpec } from '../../src/spec/read.js';
import type { MathSpec } from '../../src/spec/schema.js';
import { teach } from '../../src/tutor/teach.js';
import { EQUATION, EXAMPLES, pageOf, TRIANGLE } from './lessons.js';

const textOf = (spec: MathSpec, selector: string): string =>
  parseHTML(pageOf(spec)).document.querySelector(selector)?.textContent ?? '';
const stating = (claim: string): MathSpec => ({
  conceptTitle: 'One claim',
  goal: [claim],
  steps: [{ stepTitle: 'Look', instruction: 'Look.', claims: [claim] }],
});

describe.each(EXAMPLES)('%s', (_, spec) => {
  test('is proved, is at most 50,000 characters, and carries its spec', () => {
    const lesson = checkLesson(readSpec(spec));
    expect(lesson.report).toMatchObject({ status: 'proved', reasons: [] });
    const html = compilePage(lesson);
    expect(html.length).toBeLessThanOrEqual(50_000);
    expect(JSON.parse(embeddedSpec(html)!)).toEqual(readSpec(spec));
  });
});

test('the same spec gives the same bytes, whatever was compiled in between', () => {
  const first = pageOf(TRIANGLE);
  pageOf(EQUATION);
  expect(pageOf(structuredClone(TRIANGLE))).toBe(first);
});

test('the content policy allows our script and style, and nothing else', () => {
  const html = pageOf(TRIANGLE);
  const hashOf = (element: string): string =>
    createHash('sha256')
      .update(html.split(`<${element}>`)[1]!.split(`</${element}>`)[0]!)
      .digest('base64');
  expect(html).toContain(
    `default-src 'none';script-src 'sha256-${hashOf('script')}';style-src 'sha256-${hashOf('style')}';`,
  );
  expect(html).not.toMatch(/unsafe-|https?:|\beval\(|\bFunction\(/);
});

test.each(['</script><script>alert(1)</script>', '<!-- <script>', '"><img src=x onerror=alert(1)>'])(
  '%s stays text',
  (text) => {
    const spec = structuredClone(TRIANGLE);
    spec.conceptTitle = text;
    spec.notices = [text];
    spec.scene!.params!.b!.label = text;
    spec.scene!.params!.b!.unit = text;
    spec.scene!.objects.O = { is: 'point(0, 0)', label: text };
    Object.assign(spec.steps[0]!, { stepTitle: text, instruction: text, visualFocus: text });
    const html = pageOf(spec);
    const { document } = parseHTML(html);
    expect([document.querySelectorAll('script').length, document.querySelectorAll('img').length]).toEqual([3, 0]);
    expect(document.querySelector('h1')?.textContent).toBe(text);
    expect(html).not.toContain('<!--');
    expect(JSON.parse(embeddedSpec(html)!).conceptTitle).toBe(text);
    expect(thumbnail(checkLesson(spec))).not.toMatch(/<script|<img|<!--/);
  },
);

test('a page that is not ours has no spec', () => {
  expect(embeddedSpec('<script type="application/json" id="other">{}</script>')).toBeUndefined();
});

test('a source image is left out of the page', () => {
  expect(pageOf({ ...EQUATION, source: { mode: 'Image', data: 'data:image/png;base64,AAAA' } })).not.toContain(
    'base64,AAAA',
  );
});

test.each([
  ['(x + 1)^2 = x^2 + 2x + 1', /^✓ Proved[^p]*$/],
  ['x^2/x = x', /^✓ Proved.*provided that x≠0$/],
  [
    '(a + b + c + d)^500 = (a + b + c + d + 0*a)^499*(d + c + b + a) + sin(9^9^9^9)^2 + cos(9^9^9^9 + 1)^2 - 1',
    /^\? Not proved/,
  ],
])('the goal %s is headed %s', (claim, expected) => {
  expect(textOf(stating(claim), '.goal')).toMatch(expected);
});

test('assumptions are shown with the goal', () => {
  expect(textOf({ ...stating('sqrt(x^2) = x'), assume: ['x >= 0'] }, '.goal')).toContain('provided that x≥0');
});

test('the page says what was checked, and no more', () => {
  expect(textOf(TRIANGLE, 'footer')).toMatch(/the equations and the figure.*Not checked: the wording/);
  expect(textOf(EQUATION, 'footer')).not.toContain('figure');
  const wordsOnly = { conceptTitle: 'Words', steps: [{ stepTitle: 'Read', instruction: 'Just words.' }] };
  expect(textOf(wordsOnly, '.badge') + textOf(wordsOnly, 'footer')).toMatch(/Not proved.*no claims/);
});

test('a thumbnail is a static picture that needs no style sheet', () => {
  const svg = thumbnail(checkLesson(TRIANGLE));
  expect(svg).toMatch(/^<svg xmlns=.*<path fill="#2f8ff5".*<\/svg>$/);
  expect(svg).not.toMatch(/class=|NaN/);
  expect(thumbnail(checkLesson(EQUATION))).toContain('>Solve an equation</text>');
});

test.each([
  ['x = 4', 'x = 4'],
  ['x = 8/2', 'x=82'],
])('the answer %s is typeset only where text would not do', (text, shown) => {
  const spec = { ...EQUATION, answer: { ...EQUATION.answer!, text, values: [text.slice(4)] } };
  expect(textOf(spec, '.result .fit')).toBe(shown);
});

test('givens are listed in a sentence, without a condition that they settle', () => {
  // A lesson with a reading is headed by its title instead.
  const { reading, question, ...spec } = teach(
    'A right triangle has hypotenuse 12 and an angle of 35°. Find the opposite side',
  );
  expect(textOf(spec, '.goal .veil')).toMatch(/^If .*c=12,.* then a=\?$/);
  expect(textOf(spec, '.goal') + textOf(spec, '.result')).not.toContain('provided');
});

test('a stacked fraction in an answer has no brackets', () =>
  expect(textOf(teach('equation of the line through (2, 4) and (4, 1)'), '.result .fit')).toBe('y=−32x+7'));

test('a problem is headed by its question until the end, and never by a bare equation marked as proved', () => {
  expect([textOf(EQUATION, '.goal .veil'), textOf(EQUATION, '.goal .spoiler')]).toEqual(['2x+3=11⇔?', '2x+3=11⇔x=4']);
});
