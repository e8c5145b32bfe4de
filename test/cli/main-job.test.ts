import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder, stepwise } from '../support/cli.js';

const lesson = (claim: string, extra: object = {}): string =>
  JSON.stringify({
    conceptTitle: 'Doubling',
    goal: [claim],
    steps: [{ stepTitle: 'Add', instruction: 'Add it to itself.', claims: [claim] }],
    ...extra,
  });

describe('analyze | generate', () => {
  test('writes a proved page and its MathSpec, and says where it is with no browser', async () => {
    const cwd = scratchFolder();
    const plan = await stepwise(['analyze', 'prove pythagoras'], { cwd });
    expect(JSON.parse(plan.stdout).source).toEqual({ mode: 'Text', data: 'prove pythagoras' });
    const flags = process.platform === 'linux' ? ['--open'] : [];
    const made = await stepwise(['generate', ...flags], { cwd, stdin: plan.stdout });
    const page = made.stdout.trim();
    expect(made).toMatchObject({ status: 0, stderr: expect.stringContaining('Proved') });
    expect(made.stderr.includes(`The page is at ${page}`)).toBe(flags.length > 0);
    expect(readdirSync(join(cwd, 'proofs'))).toHaveLength(2);
    expect((await stepwise(['verify', page], { cwd })).status).toBe(0);
    expect((await stepwise(['generate', page, '-o', '-'], { cwd })).stdout).toBe(readFileSync(page, 'utf8'));
  });

  test('a problem may start with a minus sign, come unquoted or come on stdin', async () => {
    const cwd = scratchFolder();
    const runs = [
      stepwise(['analyze', '-2x = 8'], { cwd }),
      stepwise(['analyze', 'solve', '-2x', '=', '8'], { cwd }),
      stepwise(['analyze'], { cwd, stdin: '\ufeff-2x = 8\r\n' }),
    ];
    for (const { stdout } of await Promise.all(runs)) expect(JSON.parse(stdout).answer.values).toEqual(['-4']);
  });

  test('a declined request names the words, the nearest lessons and the ways to get more', async () => {
    const run = await stepwise(['analyze', 'pythagoras on a sphere'], { cwd: scratchFolder() });
    expect(run).toMatchObject({ status: 3, stdout: '' });
    expect(run.stderr).toMatch(/sphere.*stepwise open 002.*GEMINI_API_KEY/s);
  });

  test('a refuted lesson gets no page', async () => {
    const cwd = scratchFolder();
    const run = await stepwise(['generate'], { cwd, stdin: lesson('x + x = x^2') });
    expect(run.status).toBe(1);
    expect(run.stderr).toMatch(/step 1.*x \+ x = x\^2.*x = /s);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('an unproved lesson gets a page and a warning, but with --strict no page', async () => {
    const cwd = scratchFolder();
    const stdin = lesson('x + x = 2x', { goal: [] });
    expect((await stepwise(['generate', '--strict'], { cwd, stdin })).status).toBe(3);
    expect(readdirSync(cwd)).toEqual([]);
    expect(await stepwise(['generate'], { cwd, stdin })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('not proved'),
    });
  });

  test('a different lesson with the same name is never overwritten, and the same one is not doubled', async () => {
    const cwd = scratchFolder();
    const paths: string[] = [];
    for (const claim of ['x + x = 2x', 'y + y = 2y', 'x + x = 2x']) {
      paths.push(
        (await stepwise(['generate'], { cwd, stdin: lesson(claim), env: { STEPWISE_LIBRARY: 'mine' } })).stdout.trim(),
      );
    }
    expect(paths).toEqual(['doubling', 'doubling-2', 'doubling'].map((name) => join(cwd, 'mine', `${name}.html`)));
  });

  test('-o replaces an earlier page, but other work only with --force', async () => {
    const cwd = scratchFolder();
    const write = async (...flags: string[]) =>
      (await stepwise(['generate', '-o', 'out.html', ...flags], { cwd, stdin: lesson('x + x = 2x') })).status;
    writeFileSync(join(cwd, 'out.html'), 'my notes');
    expect(await write()).toBe(2);
    expect(readFileSync(join(cwd, 'out.html'), 'utf8')).toBe('my notes');
    expect([await write('--force'), await write()]).toEqual([0, 0]);
  });

  test.each([
    ['a code fence', `\`\`\`json\n${lesson('x + x = 2x')}\n\`\`\`\n`],
    ['UTF-16', Buffer.from(`\ufeff${lesson('x + x = 2x')}\r\n`, 'utf16le')],
    ['UTF-16 with no mark', Buffer.from(lesson('x + x = 2x'), 'utf16le')],
    ['Windows-1252', Buffer.from(lesson('x × x = x²'), 'latin1')],
  ])('a MathSpec in %s just works', async (_, stdin) => {
    expect((await stepwise(['verify'], { cwd: scratchFolder(), stdin })).status).toBe(0);
  });
});

test.each([
  [['analyze', ' '], '', 'empty'],
  [['analyze', '--imgae', 'a.png'], '', 'Unknown option --imgae'],
  [['analyze', '1+'.repeat(10_001)], '', '20,000 characters'],
  [['generate'], '', 'first half'],
  [['generate'], '{"conceptTitle": "A",\n "steps": [}', 'line 2'],
  [['generate'], lesson('x + = 2'), 'goal[0]'],
  [['generate'], lesson('1 = 1', { scene: { objects: { p: 'q + 1', q: 'p + 1' } } }), 'scene.objects'],
  [['generate', 'missing.json'], '', 'missing.json'],
  [['verify', '--claim', '2 + (3'], '', '^'],
  [['verify', '--claim', '2 + 3'], '', 'states nothing'],
  [['genrate'], '', 'generate'],
])('bad input %# gets one clear message and status 2', async (args, stdin, message) => {
  const cwd = scratchFolder();
  const run = await stepwise(args, { cwd, stdin });
  expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(run.stderr).not.toMatch(/\n\s+at /);
  expect(existsSync(join(cwd, 'proofs'))).toBe(false);
});

test.each([
  [['(a+b)^2 = a^2 + b^2'], 1, /a = 1.*b = 1/],
  [['(x^2 - 1)/(x - 1) = x + 1'], 0, /x ≠ 1/],
  [['sqrt(x^2) = x', '--assume', 'x >= 0'], 0, /^proved/],
  [['2x + 3 = 11'], 1, /not an identity.*stepwise analyze/],
  [['9^9^9^9 = 1 + 9^9^9^8'], 3, /^unproved/],
])('verify --claim %j exits %i', async (args, status, output) => {
  const run = await stepwise(['verify', '--claim', ...args], { cwd: scratchFolder() });
  expect(run).toMatchObject({ status, stdout: expect.stringMatching(output) });
});

test('verify goes through a folder, past a file that it cannot read', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.json'), '{');
  writeFileSync(join(cwd, 'b.json'), lesson('x + x = 2x'));
  writeFileSync(join(cwd, 'c.yml'), 'axioms:\n  law: {equation: F = m*a}\nsolved:\n  equation: F = m*a -> a = F*m\n');
  const run = await stepwise(['verify', '.', '--json'], { cwd });
  expect(run.status).toBe(1);
  expect(JSON.parse(run.stdout).files.map(({ status }: { status: string }) => status)).toEqual([
    'malformed',
    'proved',
    'refuted',
  ]);
});

test("every command's help has examples", async () => {
  const cwd = scratchFolder();
  const listing = (await stepwise(['--help'], { cwd })).stdout.split('Commands:')[1]!.split('Examples:')[0]!;
  const commands = [...listing.matchAll(/^ {2}(?!help)([a-z]+)/gm)].map((match) => match[1]!);
  expect(commands).toContain('generate');
  for (const command of commands) {
    expect((await stepwise([command, '--help'], { cwd })).stdout).toMatch(
      new RegExp(`Examples:.*stepwise ${command}`, 's'),
    );
  }
});
