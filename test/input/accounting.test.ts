import { expect, test } from 'vitest';
import { exercisesIn } from './read.js';

const r = String.raw;

/** Each line of the manifest in short: `problem => answer`, or why it is not solved and its text. */
const account = async (name: string, content: string | Uint8Array): Promise<string[]> =>
  (await exercisesIn(name, content)).map(({ problem, answer, doubt, skip }) =>
    doubt ? 'DOUBT' : skip ? `SKIP ${problem}` : answer ? `${problem} => ${answer}` : problem,
  );

test.each<[string, string, string[]]>([
  ['blanks on one line', '4 + 5 = ___ 9 - 3 = ___\n__ + 4 = 9    6 × 7 =', ['4 + 5', '9 - 3', '__ + 4 = 9', '6 × 7']],
  ['a system on one line', 'Solve each system.\nx + y = 3     x - y = 1', ['Solve the system: x + y = 3, x - y = 1']],
  ['a check', '2x = 6\nCheck:\n2(3) = 6\n5y = 5', ['2x = 6', 'SKIP Check: 2(3) = 6', '5y = 5']],
  ['room for a check', '1. 2x = 6\nCheck: ______\n2. 5y = 5', ['2x = 6', '5y = 5']],
  ['a check that is asked for', 'Check:\n1. 2(3) = 6', ['Check: 2(3) = 6']],
  [
    'working',
    'Solve 2x + 1 = 7\nSubtract 1 from both sides.\n2x = 6\nx = 3\n4y = 8',
    ['Solve 2x + 1 = 7 => x = 3', 'SKIP Subtract 1 from both sides. 2x = 6 x = 3', '4y = 8'],
  ],
  ['a problem before a solved one', '3x = 9\n2x = 8\nx = 4', ['3x = 9', '2x = 8 => x = 4']],
  [
    'answers beside problems',
    '1. 4x = 20     x = 5\n2. 7 × 8 = 56\n3. Expand 3(x + 1) = 3x + 3',
    ['4x = 20 => x = 5', '7 × 8 => 56', 'Expand 3(x + 1) => 3x + 3'],
  ],
  ['a statement to judge', 'Decide if each is true:\n1. 7 × 8 = 54', ['Decide if each is true: 7 × 8 = 54']],
  ['a value to put in', '1. Evaluate 3x + 1 when x = 2', ['Evaluate 3x + 1 when x = 2']],
  [
    'a key in sections',
    'Part A\n1. 2x = 2\n\nPart B\n1. 2x = 4\n\nSheet 3 - Answers\nPart A\n1. 1\nPart B\n1. 2',
    ['2x = 2 => 1', '2x = 4 => 2'],
  ],
  [
    'a key on one line',
    '1. 2x = 2\n2. 2x = 4\n\nAnswers: 1) 1 2) 2 3) x + 9',
    ['2x = 2 => 1', '2x = 4 => 2', 'SKIP x + 9'],
  ],
  ['a key with no numbers', '2x = 2\n2x = 4\n\nAnswers\n1\n2', ['2x = 2 => 1', '2x = 4 => 2']],
  ['exercises after a key', '1. 2x = 2\n\nAnswers\n1. 1\n\nFactor.\n1. x^2 - 1', ['2x = 2 => 1', 'Factor: x^2 - 1']],
  ['options', '1. What is 10% of 70?\na) 6\nb) 7\nc) 8\nAnswer: b', ['What is 10% of 70? => 7']],
  [
    'a range of questions',
    'For questions 1-2, factorise.\n1. 2x + 2\n2. 3x + 3\n3. 3 + 4',
    ['Factorise: 2x + 2', 'Factorise: 3x + 3', '3 + 4'],
  ],
  ['rules of the classroom', 'Do these in your books. Use a pencil.\n1. 3 + 4', ['3 + 4']],
  ['a title as the instruction', 'Expanding brackets\n\n1. 2(x + 1)\n2. 2x = 2', ['Expand: 2(x + 1)', '2x = 2']],
  ['a title with two tasks', 'Expanding and factorising\n\n1. 2x + 2', ['DOUBT']],
  ['an instruction in other words', 'Treble each of these\n1. 3/4', ['Treble each of these: 3/4']],
  ['numbers that nothing asks about', 'Homework\n\n1. 84', ['DOUBT']],
  ['a number and a tab', 'Add.\n1\t1/4 + 1/2\n2\t1/3 + 1/6', ['Add: 1/4 + 1/2', 'Add: 1/3 + 1/6']],
  ['a number that may be a label', '5\t1/4 + 1/2', ['DOUBT']],
  ['mixed numbers', '2 1/4 + 1/2\n7 1/3 + 1/6', ['2 1/4 + 1/2', '7 1/3 + 1/6']],
  [
    'labels in bold alone',
    '1 Expand\na 2(x + 3)    b 4(y - 1)\n\nAnswers\n1 a 2x + 6    b 4y - 4',
    ['Expand: 2(x + 3) => 2x + 6', 'Expand: 4(y - 1) => 4y - 4'],
  ],
  ['letters that are no labels', 'a + 2 = 5\nb - 1 = 3', ['a + 2 = 5', 'b - 1 = 3']],
  [
    'room for two checks',
    '1. 2x = 2    2. 2x = 4\nCheck:    Check:\n3. 2x = 6    4. 2x = 8',
    ['2x = 2', '2x = 4', '2x = 6', '2x = 8'],
  ],
  [
    'a solution in steps',
    '1. Solve 2x = 8\nSolution:\n1. Halve it: 8/2\n2. Solve 3x = 9',
    ['Solve 2x = 8', 'SKIP Solution: 1. Halve it: 8/2', 'Solve 3x = 9'],
  ],
  ['a raised point', '1. 0·5 + 2·25', ['0.5 + 2.25']],
  ['a raised times sign', '1. 3·5 + 0.5', ['3 · 5 + 0.5']],
  ['either', '1. 3·5 + 2', ['DOUBT']],
  ['a bracket that can only recur', '1. Write 0.(27) as a fraction', ['Write 0.(27) as a fraction']],
  ['a recurring decimal', '1. Write 0.2(7) as a fraction', ['DOUBT']],
  ['an answer that ran into a number', '1. 12 × 11 132\n2. 6 × 7 2', ['12 × 11 => 132', 'DOUBT']],
])('text: %s', async (_, text, lines) => expect(await account('a.txt', text)).toEqual(lines));

test.each<[string, string, string[]]>([
  ['no header', 'Solve 5x = 10,2\nSolve 4x = 4,1', ['Solve 5x = 10 => 2', 'Solve 4x = 4 => 1']],
  ['no header, and a comma that may be a point', 'Find 10% of 80,5', ['DOUBT']],
  ['no header, and a comma that may group thousands', '1,200 + 3\n2,500 - 1', ['DOUBT', 'DOUBT']],
  [
    'no header, and commas in sentences',
    'Solve x + y = 3, x - y = 1\nFind the mean of 3, 4, 8',
    ['Solve x + y = 3, x - y = 1', 'Find the mean of 3, 4, 8'],
  ],
  ['names that say nothing', 'ref,kind,words,worth\nA-1,easy,Solve 2x = 6,5', ['Solve 2x = 6']],
  ['a column of working', 'question,explanation\nSolve 2x = 6,6/2 = 3', ['Solve 2x = 6', 'SKIP 6/2 = 3']],
  ['dates', 'problem\n4-Mar\n2024-03-04\n3/4/24\nJan-25\n3/4 + 1', ['DOUBT', 'DOUBT', 'DOUBT', 'DOUBT', '3/4 + 1']],
])('CSV: %s', async (_, text, lines) => expect(await account('a.csv', text)).toEqual(lines));

test.each<[string, string, string[]]>([
  ['a.md', '| Simplify | Factorise |\n|-|-|\n| x + x | 2x + 2 |', ['Simplify: x + x', 'Factorise: 2x + 2']],
  ['a.md', '| Expression | Factorised |\n|-|-|\n| 2x + 2 | |', ['Factorise: 2x + 2']],
  [
    'a.md',
    '1. Find the mean of the data.\n\n| a | b |\n|-|-|\n| 3 | 4 |',
    ['Find the mean of the data.', 'SKIP a | b; 3 | 4'],
  ],
  ['a.md', '1. 2x = 2\n2. 2x = 4\n\n| Question | 1 | 2 |\n|-|-|-|\n| Answer | 1 | 2 |', ['2x = 2 => 1', '2x = 4 => 2']],
  ['a.md', '| Question |\n|-|\n| Solve |x| = 2 |', ['DOUBT']],
  [
    'a.md',
    '1. Expand [x + 1](x-2)\n2. x<y and z>3\n3. 2x <u><</u> 4',
    ['Expand [x + 1](x-2)', 'x<y and z>3', '2x ≤ 4'],
  ],
  ['a.md', '## Solve 2x = 8\n\n## The line y = 2x', ['Solve 2x = 8', 'SKIP The line y = 2x']],
  ['a.md', '| 3 | × | 4 | = | |\n|-|-|-|-|-|\n| 6 | + | 5 | = | 11 |', ['3 × 4', '6 + 5 => 11']],
  ['a.md', '| x | 1 | 2 | 3 |\n|-|-|-|-|\n| y = 2x | 2 | 4 | 6 |', ['SKIP x | 1 | 2 | 3; y = 2x | 2 | 4 | 6']],
  ['a.html', '<table><tr><td>23<br>+ 11</td><td>50<br>- 26</td></tr></table>', ['23 + 11', '50 - 26']],
  [
    'a.html',
    '<ol><li>6 × 7 <font color=red>42</font><li>2x + 1 = <font color=red>7</font></ol>',
    ['6 × 7 => 42', '2x + 1 = 7'],
  ],
  ['a.tex', r`\begin{enumerate}\item $\frac{6}{4}$ \textcolor{red}{$\frac32$}\end{enumerate}`, ['6/4 => 3/2']],
  ['sheet answers.md', '1. 3x + 6\n2. x = 4', ['SKIP 3x + 6', 'SKIP x = 4']],
  [
    'a.tex',
    r`\begin{problem}$3x = 6$, $x = \answer{2}$\begin{hint}Try $6/3$.\end{hint}\end{problem}`,
    ['3x = 6 => 2', 'SKIP Try 6/3.'],
  ],
  [
    'a.tex',
    r`\begin{exercise}What is $2+2$?\begin{multipleChoice}\choice{3}\choice[correct]{4}\end{multipleChoice}\end{exercise}`,
    ['What is 2 + 2? => 4'],
  ],
  [
    'a.tex',
    r`\def\be{\begin{enumerate}}\be\item $3+\boxed{4}=7$ \item Solve $\boxed{2x=8}$\end{enumerate}`,
    ['3 + ___ = 7 => 4', 'Solve 2x = 8'],
  ],
  [
    'a.ptx',
    `<section><exercisegroup><introduction><p>Factor.</p></introduction><exercise><statement><p><m>x^2 - 1</m></p></statement></exercise></exercisegroup>
<exercise><introduction><p>Solve.</p></introduction><task><statement><p><m>2x \\lt 4</m></p></statement><answer><p><m>x \\lt 2</m></p></answer></task></exercise>
<exercise><statement><p><m>1 + 2</m></p></statement></exercise></section>`,
    ['Factor: x^2 - 1', 'Solve: 2x < 4 => x < 2', '1 + 2'],
  ],
])('%s holding %j', async (name, text, lines) => expect(await account(name, text)).toEqual(lines));

test.each([
  ['a.html', '<div>'.repeat(20_000)],
  ['a.tex', `${'{'.repeat(20_000)}x${'}'.repeat(20_000)}`],
  ['a.md', `${'>'.repeat(2000)} 2x = 2`],
])('deep nesting in %s is refused by its limit', (name, text) =>
  expect(exercisesIn(name, text)).rejects.toMatchObject({
    code: 'limit-exceeded',
    message: expect.stringContaining('500 levels'),
  }),
);

const SAVED = 'Work out 6 × 7 – 2²';
test.each([
  ['UTF-8', Buffer.from(SAVED)],
  ['UTF-8 after much ASCII', Buffer.from(' '.repeat(300_000) + SAVED)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${SAVED}`)],
  ['UTF-16 with no mark', Buffer.from(SAVED, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${SAVED}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(SAVED.replace('–', '\x96'), 'latin1')],
])('text in %s is read', async (_, bytes) => expect(await account('a.txt', bytes)).toEqual([SAVED]));
