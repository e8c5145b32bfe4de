import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { answerHtml } from '../../src/page/answer.js';
import { compileDrawing } from '../../src/page/drawing.js';
import { Prose } from '../../src/page/prose.js';
import { checkLesson } from '../../src/spec/lesson.js';
import { sentenceAround } from '../../src/support/text.js';
import { teach } from '../../src/tutor/teach.js';
import { lesson } from '../spec/helpers.js';
import { pageOf } from './lessons.js';

const pages = new Map<string, Document>();
function textsOf(problem: string, selector: string): string[] {
  const page = pages.get(problem) ?? parseHTML(pageOf(teach(problem))).document;
  pages.set(problem, page);
  return [...page.querySelectorAll(selector)].map(({ textContent }) => textContent ?? '');
}

const STAMPS = 'Sam had 25 stamps. He lost 7 and then bought 12 more. How many stamps does he have now?';
const TRIANGLE = 'In triangle ABC, angle C = 90°, AC = 6 and BC = 8. Find AB.';

describe('while a task is open', () => {
  test.each([
    [STAMPS, []],
    ['Solve 2x + 3 = 11', ['2x+3=11']],
    [TRIANGLE, ['c2=100  and  c>0']],
  ])('%s shows the lines %j, and not the working that is asked for', (problem, lines) => {
    expect(textsOf(problem, '.asking .given').map((line) => line.replace(/\s/g, ' '))).toEqual(lines);
  });

  test('a story is beside a task that is about it', () => {
    expect(textsOf(STAMPS, '.asking .reminder')).toEqual([STAMPS]);
    expect(textsOf('Solve 2x + 3 = 11', '.reminder')).toEqual([]);
  });

  test('so is a problem in words that was not read as a story', () => {
    const wheel = 'A wheel has a diameter of 70 cm. How far does it travel in 10 turns?';
    expect(textsOf(wheel, 'blockquote, .reminder')).toEqual([wheel, wheel]);
  });

  test('a heading that names the move waits for the choice', () => {
    expect(textsOf('Solve 2x + 3 = 11', 'h2.method')).toContain('Divide by 2');
    expect(textsOf(STAMPS, 'h2.method')).toEqual([]);
  });
});

describe('the answer', () => {
  test.each([
    [TRIANGLE, 'The side AB is 10.'],
    ['17 ÷ 5 with remainder', '3 remainder 2'],
    ['A = {1, 2, 3}, B = {3, 4}. Find A ∩ B', 'The only member is 3'],
    ['Is 2 + √3 rational?', 'No, it is irrational'],
  ])('to %s is the one line "%s"', (problem, line) => expect(textsOf(problem, '.result .fit')).toEqual([line]));

  test.each([
    ['It is 4.', true],
    ['It is 4.5', false],
    ['It is 14', false],
    ['It is 4 + 1', false],
    ['It is 1 − 4', false],
    ['It is 4 1/2', false],
  ])('4 is printed into "%s": %s', (text, isInside) => {
    const checked = checkLesson(teach('2 + 2'));
    const html = answerHtml({ ...checked.answer!, text }, new Prose(checked.names, compileDrawing(checked)), true);
    expect(html.startsWith('It is <strong>4')).toBe(isInside);
    expect(html).toContain('<strong>4</strong>');
  });
});

test('a goal that the tutor made up is in the small print, and one that was asked is by the badge', () => {
  expect(textsOf('17 ÷ 5 with remainder', 'footer .spoiler').join()).toContain('mod');
  expect(textsOf('17 ÷ 5 with remainder', '.goal')).toEqual(['✓ Proved']);
  expect(textsOf('Solve 2x + 3 = 11', '.goal .spoiler').join()).toContain('x=4');
});

test('the right angle of a triangle is not crossed out', () => {
  expect(textsOf(TRIANGLE, 's')).toEqual([]);
  expect(textsOf(TRIANGLE, 'mark')).toContain('angle C = 90°');
});

test('the length of an arc is not shown in degrees, as its angle is', () => {
  const scene = { params: { t: { min: 20, max: 80, value: 60 } }, objects: { rim: 'arc((0, 0), 3, 0°, t°)' } };
  const formatsOf = (claim: string) =>
    lesson({
      goal: [claim],
      scene,
      steps: [{ stepTitle: 'Arc', instruction: 'Drag.', claims: [claim] }],
    }).steps[0]?.claims[0]?.live?.map(({ format }) => format);
  expect(formatsOf('length(rim) = t/60*pi')).toEqual([undefined, undefined]);
  expect(formatsOf('t° + t° = (2t)°')).toEqual(['degrees', 'degrees']);
});

test.each([
  ['It is 5 ft. tall. How high is it? Round it.', 'high', 'How high is it?'],
  ['Al has $2.50. How much has Mr. Li?', 'much', 'How much has Mr. Li?'],
])('in "%s" the sentence with "%s" is "%s"', (text, word, sentence) => {
  expect(sentenceAround(text, text.indexOf(word), text.indexOf(word) + word.length)).toBe(sentence);
});
