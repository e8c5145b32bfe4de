import { expect, test } from 'vitest';
import { exercisesIn, problemsIn } from './read.js';

const r = String.raw;

test.each<[string, string, string[]]>([
  [
    'one per line',
    '2x = 4\n-3x = 9\n\nWhat is 5% of 80?\nProve the Pythagorean theorem',
    ['2x = 4', '-3x = 9', 'What is 5% of 80?', 'Prove the Pythagorean theorem'],
  ],
  ['maths that looks like a label', '(2) + (3)\n2.5x = 10', ['(2) + (3)', '2.5x = 10']],
  ['numbers without a space', '1.2x = 4\n2.x + 1 = 3\n3. 5x = 1', ['DOUBT', 'x + 1 = 3', '5x = 1']],
  [
    'one wrapped problem',
    'A bus goes 90 km in 2 hours and keeps to the\nsame speed.\nHow far does it go in 3 hours?',
    ['A bus goes 90 km in 2 hours and keeps to the same speed. How far does it go in 3 hours?'],
  ],
  ['a system', 'Solve the system:\nx + y = 3\n-x + y = 1', ['Solve the system: x + y = 3, -x + y = 1']],
  ['a section title', 'Section A: Number\n\nWork out.\n1. 3 + 4', ['Work out: 3 + 4']],
  [
    'rounding that belongs to one item',
    '1. Find 2/3 of 10.\n   Give your answer to 1 decimal place.\n2. Find 1/3 of 10.',
    ['Find 2/3 of 10. Give your answer to 1 decimal place.', 'Find 1/3 of 10.'],
  ],
  ['no system', 'Solve:\nx + 1 = 3\n-x = 1', ['Solve: x + 1 = 3', 'Solve: -x = 1']],
  ['a formula broken at a minus', '1. Solve 6x = 4(x + 3)\n   - 2(x - 1)', ['Solve 6x = 4(x + 3) - 2(x - 1)']],
  [
    'changing instructions',
    'Solve each equation.\n1) 2x = 8    2) x = 2x\nFactor.\n3) x^2 - 1',
    ['Solve: 2x = 8', 'Solve: x = 2x', 'Factor: x^2 - 1'],
  ],
  [
    'an instruction ends with its list',
    'Factor.\n1. x^2 - 1\n2. x^2 - 4\n\n1. 3 + 4',
    ['Factor: x^2 - 1', 'Factor: x^2 - 4', '3 + 4'],
  ],
  [
    'rounding',
    'In the following exercises, solve. Round to one decimal place.\n1. 3x = 1\n2. Solve 7x = 1',
    ['Solve: 3x = 1. Round to one decimal place.', 'Solve 7x = 1. Round to one decimal place.'],
  ],
  [
    'parts on one line',
    '1. Evaluate 2x + 3 when (a) x = 1 (b) x = -2',
    ['Evaluate 2x + 3 when x = 1', 'Evaluate 2x + 3 when x = -2'],
  ],
  [
    'lists that number each level alike',
    '1. Expand:\n   1. 2(x + 1)\n   2. 3(x - 1)\n2. Solve 2x = 1',
    ['Expand: 2(x + 1)', 'Expand: 3(x - 1)', 'Solve 2x = 1'],
  ],
  ['choices', '1. Solve 2x = 6.\nA. 1\nB. 2\nC. 3', ['Solve 2x = 6.']],
  ['dashes as bullets', 'Simplify.\n- 3 + 5\n- -2x + 4x', ['Simplify: 3 + 5', 'Simplify: -2x + 4x']],
  ['given values', 'Given x = -2 simplify each expression.\n1. |x + 3|', ['Evaluate |x + 3| when x = -2']],
  [
    'an instruction after an item with words',
    'Evaluate for the given value.\n1. 7x when x = 2\nMultiply.\n2. x(x + 1)',
    ['Evaluate: 7x when x = 2', 'Multiply: x(x + 1)'],
  ],
  ['a line without end', `Solve ${'x + '.repeat(9000)}1 = 0`, ['DOUBT']],
  ['an opinion', '1. Solve 2x = 1.\n2. Which method do you prefer?', ['Solve 2x = 1.', 'SKIP']],
  ['a fraction drawn with dashes', 'x + 1\n-----\n  2', ['DOUBT']],
])('text: %s', async (_, text, problems) => expect(await problemsIn('a.txt', text)).toEqual(problems));

test('an answer key gives answers and no exercises', async () => {
  expect(
    await exercisesIn('a.txt', 'Solve.\n1. 2x = 8\n2. (a) x + 1 = 0 (b) 3x = 0\n\nAnswers\n1. 4\n2. (a) -1 (b) 0'),
  ).toEqual([
    { id: '1', line: 2, problem: 'Solve: 2x = 8', answer: '4' },
    { id: '2a', line: 3, problem: 'Solve: x + 1 = 0', answer: '-1' },
    { id: '2b', line: 3, problem: 'Solve: 3x = 0', answer: '0' },
  ]);
});

test('Markdown keeps products, drops emphasis, skips exposition, and flags pictures', async () => {
  const text =
    '---\ntitle: Week 2\n---\nA square number is a number times itself.\n\n$$n^2$$\n\n**Simplify:**\n\n1. 2*x + 3*x\n2. $\\frac{a^2}{a}$\n   Answer: a\n3. Find *x*. ![a triangle](t.png)';
  expect(await exercisesIn('a.md', text)).toEqual([
    { line: 6, problem: 'n^2', skip: 'it is running text, and asks nothing' },
    { id: '1', line: 10, problem: 'Simplify: 2*x + 3*x' },
    { id: '2', line: 11, problem: 'Simplify: a^2/a', answer: 'a' },
    { id: '3', line: 13, problem: 'Find x.', leansOnFigure: true },
  ]);
});

test('LaTeX expands its own commands and ignores comments', async () => {
  const text = r`\newcommand{\half}[1]{\frac{#1}{2}}
\begin{document}\begin{questions}
\question[4] Solve the following equations.
\begin{parts}\part $\half{x}=3$ % $x=1$
\begin{solution}$x=6$\end{solution}
% \part $x=9$
\part $1,5x=3$\end{parts}
\question Solve the system: $x+y=2$\\$x-y=0$
\question Find $x$. \begin{tikzpicture}\node{$7$};\end{tikzpicture}
\end{questions}\end{document}`;
  expect(await exercisesIn('a.tex', text)).toEqual([
    { id: '1a', line: 4, problem: 'Solve: x/2 = 3', answer: 'x = 6' },
    { id: '1b', line: 7, problem: 'Solve: 1.5x = 3' },
    { id: '2', line: 8, problem: 'Solve the system: x + y = 2, x - y = 0' },
    { id: '3', line: 9, problem: 'Find x.', leansOnFigure: true },
  ]);
});

test('a LaTeX command that never stops expanding is refused', async () => {
  await expect(exercisesIn('a.tex', r`\def\a{\a\a\a\a\a\a\a\a}\a`)).rejects.toMatchObject({ code: 'limit-exceeded' });
});

test.each([
  ['x<sup>2</sup> = 9', 'Solve: x^2 = 9'],
  ['<sup>1</sup>&frasl;<sub>2</sub>x = 4', 'Solve: (1/2)x = 4'],
  [r`\(\frac{x}{3} &lt; 1\)`, 'Solve: x/3 < 1'],
  [
    '<span class="katex"><math><mi>x</mi><mo>=</mo><mn>1</mn></math><span class="katex-html">x=1</span></span>',
    'Solve: x = 1',
  ],
  ['<span class="MathJax">x2=1</span><script type="math/tex">x^2=1</script>', 'Solve: x^2 = 1'],
  [r`<img src="f.png" alt="\sqrt{x}=2">`, 'Solve: sqrt(x) = 2'],
  ['<mjx-container><svg></svg></mjx-container> = 2', 'DOUBT'],
])('HTML %s', async (item, problem) =>
  expect(await problemsIn('a.html', `<p>Solve.</p><ol><li>${item}</li></ol>`)).toEqual([problem]),
);

test('CNXML gives its exercises, their parts and their answers', async () => {
  const text = `<document xmlns="http://cnx.rice.edu/cnxml"><para>Solve 2x = 2 to see how it goes.</para>
<para>In the following exercises, simplify.</para>
<exercise id="e1"><problem><para><span>ⓐ</span> <m:math><m:msup><m:mn>2</m:mn><m:mn>3</m:mn></m:msup></m:math> <span>ⓑ</span> 4 + 1</para></problem>
<solution><para>ⓐ 8 ⓑ 5</para></solution></exercise></document>`;
  expect(await exercisesIn('a.xml', text)).toEqual([
    { line: 1, problem: 'Solve 2x = 2 to see how it goes.', skip: expect.stringContaining('does not mark it') },
    { id: 'e1a', line: 3, problem: 'Simplify: 2^3', answer: '8' },
    { id: 'e1b', line: 3, problem: 'Simplify: 4 + 1', answer: '5' },
  ]);
});

test.each<[string, string | Uint8Array]>([
  ['commas', 'id,problem,answer\n7,"Solve x + y = 3, x = y",1.5'],
  [
    'semicolons, a title and capitals',
    '\uFEFFWeek 2;;\r\n\r\nID;Question;Answer\r\n;;\r\n7;Solve x + y = 3, x = y;1.5\r\n',
  ],
  ['tabs in UTF-16', Buffer.from('\uFEFFanswer\tproblem\tid\n1.5\tSolve x + y = 3, x = y\t7', 'utf16le')],
])('CSV with %s', async (_, content) => {
  expect(await exercisesIn('a.csv', content)).toMatchObject([
    { id: '7', problem: 'Solve x + y = 3, x = y', answer: '1.5' },
  ]);
});

test.each([
  ['a.csv', 'id,problem\n1,2x = 2\n2,x + y = 3, x = y\n3,3x = 3'],
  ['a.csv', 'id,problem\n1,2x = 2\n2,"x = 1\n3,3x = 3'],
  ['a.jsonl', '{"problem":"2x = 2"}\n{"problem":\n{"Problem":"3x = 3"}'],
  ['a.jsonl', '{"problem":"2x = 2"}\n{"id":2}\n"3x = 3"'],
])('a bad line of %s costs no other', async (name, text) =>
  expect(await problemsIn(name, text)).toEqual(['2x = 2', 'DOUBT', '3x = 3']),
);

test.each([
  ['a.csv', 'name,age\nAl,3', /no "problem" column/],
  ['a.pdf', 'only text', /not a PDF/],
  ['a.pdf', '%PDF-1.4 and no more', /damaged/],
  ['a.txt', '\x01\x02\0\0\0\x03\x04\x05', /not text/],
])('%s holding %j is refused by name', async (name, content, message) => {
  await expect(exercisesIn(name, content)).rejects.toThrow(message);
});

test.each([
  [r`16\) $\sqrt{9}$`, 'sqrt(9)'],
  [r`\(a\) 2x = 4`, '2x = 4'],
  [r`1. Solve \(2 +  3\) + 1`, 'Solve 2 + 3 + 1'],
])('an escaped bracket in Markdown is a label only where it is one: %s', async (line, problem) =>
  expect(await problemsIn('a.md', line)).toEqual([problem]),
);
