import { parse as parseCsv } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { DOMParser } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { analyze, generate, mark, markPage, type PracticeFormat, practice } from '../../src/index.js';
import { readAndSolve } from '../../src/tutor/agree.js';
import { topicNamed, topics } from '../../src/tutor/vary/topics.js';
import { solvedOrNot } from '../../src/tutor/vary.js';

const routeOf = (text: string): string =>
  readAndSolve(text)
    .parts.map(({ solution }) => solution.steps.map(({ rule }) => rule))
    .join();
const numbersIn = (text: string): number[] => (text.replaceAll(',', '').match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
const fileOf = async (like: string, format: PracticeFormat, more = {}) =>
  (await practice(like, { count: 2, format, ...more })).file!.content;
const xml = (text: string) => new DOMParser().parseFromString(text, 'text/xml');

describe('practice', () => {
  test.each([
    '5x - 3 = 2x + 12',
    'Factor x^2 + 7x + 12',
    'Share $60 in the ratio 2:3',
    'A right triangle has legs of 6 cm and 8 cm. Find the hypotenuse.',
  ])('like %s is all different, takes the same steps, is as tidy, and has the answers of analyze', async (like) => {
    const { problems } = await practice(like, { count: 4 });
    expect(new Set([like, ...problems.map(({ text }) => text)]).size).toBe(5);
    for (const { text, answer } of problems) {
      expect(routeOf(text)).toBe(routeOf(like));
      expect(answer?.values.join()).not.toMatch(/[./]|sqrt/);
      expect((await analyze(text)).answer).toEqual(answer);
    }
  });

  test('is the same for the same seed, and goes from easy to hard', async () => {
    const texts = async (seed: number) =>
      (await practice('x + 7 = 12', { count: 6, seed })).problems.map(({ text }) => text);
    const first = await texts(1);
    expect(await texts(1)).toEqual(first);
    expect(await texts(2)).not.toEqual(first);
    expect(numbersIn(first[0]!)[1]).toBeLessThan(numbersIn(first[5]!)[1]!);
  });

  test.each<[string, (numbers: number[], answers: number[]) => boolean]>([
    [
      'Adult tickets cost $8 and child tickets cost $5. 100 tickets were sold for $680. How many of each were sold?',
      ([adult, child], sold) => adult! > child! && sold.every((each) => Number.isInteger(each) && each > 1),
    ],
    [
      'A mother is 4 times as old as her son. The sum of their ages is 45. How old is each?',
      (_, ages) => Math.abs(ages[0]! - ages[1]!) > 20,
    ],
    [
      'A till has 30 bills, all $5 or $20 bills. They are worth $330. How many of each are there?',
      ([, small, large]) => small === 5 && large === 20,
    ],
    ['A car travels at 70 mph for 4 hours. How far does it go?', ([speed]) => speed! <= 80],
    ['A jacket costs $60. It is 70% off. What is the sale price?', ([, off]) => off! < 100],
  ])('like "%s" makes sense', async (like, isSensible) => {
    const { problems } = await practice(like, { count: 6 });
    expect(problems).toHaveLength(6);
    for (const { text, answer } of problems)
      expect(isSensible(numbersIn(text), answer!.values.map(Number)), text).toBe(true);
  });

  test('like a proof has other letters', async () => {
    const like = 'Segments AB and CD bisect each other at E. Prove that AC = BD.';
    const [problem] = (await practice(like, { count: 1 })).problems;
    expect(problem?.text).not.toBe(like);
    expect(problem?.text.replace(/\b[A-Z]+\b/g, '')).toBe(like.replace(/\b[A-Z]+\b/g, ''));
  });

  test('takes a lesson, and a topic however it is spelled', async () => {
    expect((await practice(await analyze('Expand 3(x + 4)'), { count: 1 })).problems[0]?.text).toMatch(
      /^Expand \d\(x \+ \d\)$/,
    );
    for (const name of ['Solving 2-step equations', 'two step equation'])
      expect(topicNamed(name)?.names[0]).toBe('two-step equations');
    for (const { names, problems } of topics()) {
      expect(names.map((name) => topicNamed(name)?.names[0])).toEqual(names.map(() => names[0]));
      for (const problem of problems.filter((each) => !/[A-Z]{2} |[A-Z]{4}/.test(each)))
        expect(solvedOrNot(problem), problem).toBeDefined();
    }
  });

  test('says so if it falls back on a topic, and refuses what it cannot do', async () => {
    expect((await practice('Solve v = u + at for t', { count: 1 })).notices?.join()).toContain('rearranging formulas');
    await expect(practice('two-step equatoins')).rejects.toMatchObject({
      code: 'declined',
      hint: 'Did you mean "two-step equations"?',
    });
    await expect(practice('x + 1 = 3', { count: 2.5 })).rejects.toMatchObject({ code: 'usage' });
    await expect(practice('x + 1 = 3', { count: 5001 })).rejects.toMatchObject({ code: 'limit-exceeded' });
  });
});

describe('the formats', () => {
  test('a worksheet has its versions, and then a key with working for each', async () => {
    const html = String(await fileOf('2x + 3 = 11', 'print', { versions: 3 }));
    const headings = [...html.matchAll(/<h1>Practice · (.*?)<\/h1>/g)].map(([, heading]) => heading);
    expect(headings).toEqual(
      ['', ' · Key'].flatMap((key) => ['A', 'B', 'C'].map((letter) => `Version ${letter}${key}`)),
    );
    const [sheets = '', keys = ''] = html.split(/class="sheet key"(.*)/s);
    expect([sheets.match(/class=room/g)?.length, sheets.includes('Answer'), keys.match(/Divide by/g)?.length]).toEqual([
      6,
      false,
      6,
    ]);
  });

  test('banks keep text as text, and mark the right number', async () => {
    const like = 'Solve 3x + 4 < 19';
    const { problems } = await practice(like, { count: 2 });
    const question = xml(String(await fileOf(like, 'moodle'))).querySelector('question')!;
    expect(question.querySelector('questiontext text')?.textContent).toBe(
      `<p>${problems[0]!.text.replace('<', '&lt;')}</p>`,
    );
    expect(question.querySelector('answer[fraction="100"] text')?.textContent).toBe(
      problems[0]!.answer!.text.replace('<', '&lt;'),
    );
    expect(question.querySelectorAll('answer[fraction="0"]').length).toBeGreaterThan(1);

    const files = unzipSync((await fileOf('2x + 3 = 11', 'qti')) as Uint8Array);
    const path = xml(strFromU8(files['imsmanifest.xml']!)).querySelector('file')!.getAttribute('href')!;
    const [first] = (await practice('2x + 3 = 11', { count: 2 })).problems;
    expect(xml(strFromU8(files[path]!)).querySelector('vargte')?.textContent).toBe(first!.answer!.values[0]);
  });

  test('a spreadsheet is given no formula to run', async () => {
    const rows: Record<string, string>[] = parseCsv(String(await fileOf('-7 + 12', 'csv')), {
      bom: true,
      columns: true,
    });
    expect(rows.map(({ problem }) => problem)).toEqual([
      expect.stringMatching(/^'-\d+ \+ \d+$/),
      expect.stringMatching(/^'-/),
    ]);
  });
});

describe('lessons', () => {
  test('end with a fresh problem, whose answer is shown only if it is proved', async () => {
    const spec = await analyze('Solve 2x + 3 = 11');
    const { text, answers } = spec.tryNext as { text: string; answers: { answer: { values: string[] } }[] };
    expect(text).not.toBe('Solve 2x + 3 = 11');
    expect(answers[0]?.answer.values).toEqual((await analyze(text)).answer?.values);
    expect((await generate(spec)).html).toMatch(/<div class=fresh>.*<details>/);
    answers[0]!.answer.values = ['1000'];
    expect((await generate(spec)).html).toMatch(/<div class=fresh>(?:(?!<details>).)*<\/section>/);
  });

  test('answer "What went wrong?" with the slip first', async () => {
    const { spec, report } = await generate(await analyze('Sam says 1/2 + 1/3 = 2/5. What went wrong?'));
    expect([report.status, spec.answer?.values]).toEqual(['proved', ['5/6']]);
    expect(spec.steps[1]).toMatchObject({
      instruction: expect.stringContaining('tops and the bottoms'),
      claims: ['1/2 + 1/3 != 2/5'],
    });
  });
});

test.each([
  ['1/2 + 1/3 = 2/5', 'The last bar is your 2/5'],
  ['(x + 3)^2 = x^2 + 9', 'every cell'],
  ['-2x < 6\nx < -3', 'the numbers that fit'],
  ['2x + 3 = 11\n2x = 14', 'the two sides'],
])('the page for %j has a picture, the way on, and three problems', async (working, caption) => {
  const { html, ...marking } = await markPage(working);
  expect(marking).toEqual(await mark(working));
  expect(html).toMatch(new RegExp(`<figure><svg.*<figcaption>[^<]*${caption}.*The right way on`, 's'));
  expect(JSON.parse(/id=practice>(.*?)<\/script>/.exec(html)![1]!).problems).toHaveLength(3);
});
