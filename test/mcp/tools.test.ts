import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { lessonWith, RIGHT, sharedServer, WRONG } from './fixtures.js';

const TRUE_STEP = '(2a + 1) + (2b + 1) = 2a + 2b + 2';
const NOT_FOUND = { status: 'Tool call cannot find the file based on the filename!', result: 'FILE NOT FOUND!' };

describe.each(['stdio', 'http'] as const)('over %s', (transport) => {
  const server = sharedServer(transport);

  test.each([
    ['analyze_concept_from_text', 'generate_code_from_concept'],
    ['create_math_specification_from_text', 'build_interactive_proof_from_specification'],
  ])('%s then %s gives the page once', async (analyze, generate) => {
    const plan = await server.call(analyze, { text_input: 'solve 2x + 3 = 11', api_key: '' });
    expect(JSON.parse(plan.text).answer.values).toEqual(['4']);
    const { text, data, ...page } = await server.call(generate, { concept_json: plan.text });
    expect(text).toMatch(/^<!DOCTYPE html>/);
    expect(JSON.stringify(page).match(/<!DOCTYPE/g)).toHaveLength(1);
  });

  test('make_lesson gives a short summary and a link to the page', async () => {
    const { text, data, content, _meta } = await server.call('make_lesson', {
      problem: 'solve 3x = 12',
      url: '',
      spec: null,
    });
    const uri = pathToFileURL(String(data.path)).href;
    expect(data).toMatchObject({
      status: 'proved',
      answer: 'x = 4',
      path: join(server.cwd, 'proofs', `${data.name}.html`),
    });
    expect(text).toContain(data.path);
    expect(JSON.stringify([content, data, _meta]).length).toBeLessThan(2000);
    expect(content[1]).toMatchObject({ type: 'resource_link', uri });
    expect((await server.client.readResource({ uri })).contents[0]).toMatchObject({
      text: readFileSync(String(data.path), 'utf8'),
    });
  });

  test('calls made at once are not mixed up', async () => {
    const numbers = Array.from({ length: 30 }, (_, n) => n + 2);
    const replies = await Promise.all(
      numbers.map((n) => server.call('analyze_concept_from_text', { text_input: `solve x + 1 = ${n + 1}` })),
    );
    expect(replies.map(({ text }) => Number(JSON.parse(text).answer.values[0]))).toEqual(numbers);
  });

  test.each([
    [14, /not a PNG/],
    [15, /limit of 14 MB/],
    [31, /limit of 40 MB/],
  ])('%i MB of image gets its own answer, and the server lives on', async (megabytes, expected) => {
    const image_input = `data:image/png;base64,${Buffer.alloc(megabytes * 2 ** 20).toString('base64')}`;
    expect(await server.call('analyze_concept_from_image', { image_input }).then(({ text }) => text, String)).toMatch(
      expected,
    );
    expect(await server.client.ping()).toEqual({});
  });
});

describe('the tools', () => {
  const server = sharedServer('stdio');
  const write = (name: string, content: string | Buffer): string => {
    mkdirSync(join(server.cwd, name, '..'), { recursive: true });
    writeFileSync(join(server.cwd, name), content);
    return join(server.cwd, name);
  };

  test.each([
    [{ claim: 'x^2/x = x' }, { status: 'proved', conditions: ['x ≠ 0'] }],
    [{ claim: 'sqrt(x^2) = x' }, { status: 'refuted', counterexample: { x: '-1' } }],
    [{ claim: 'sqrt(x^2) = x', assume: ['x >= 0'] }, { status: 'proved' }],
    [{ yaml: RIGHT }, { status: 'proved', problems: [] }],
    [{ yaml: WRONG }, { status: 'refuted', problems: [{ path: 'line 4', counterexample: {} }] }],
    [{ yaml: 'no: axioms' }, { status: 'malformed' }],
    [{ lesson: '002' }, { status: 'proved' }],
    [
      { spec: { ...lessonWith(TRUE_STEP), goal: [] } },
      { status: 'unproved', problems: [{ message: expect.stringMatching(/goal/) }] },
    ],
  ])('verify %j', async (args, expected) => {
    const { data, isError } = await server.call('verify', args);
    expect(data).toMatchObject(expected);
    expect(isError).toBeUndefined();
  });

  test.each([
    ['nope', {}, /no tool "nope".*make_lesson/s],
    ['make_lesson', {}, /exactly one of `problem`/],
    ['make_lesson', { text: 'solve x = 1' }, /text: There is no such argument.*problem/s],
    ['make_lesson', { problem: '1 + 1', lesson: '002' }, /cannot go together/],
    ['make_lesson', { lesson: 'solve 2x = 8' }, /use: `make_lesson` with `problem`/],
    ['make_lesson', { problem: 'show that (a+b)^2 = a^2 + b^2' }, /^(?!.*undefined).*refuted.*a = 1/s],
    ['make_lesson', { problem: 'solve x = 2', engine: 'gemini' }, /Leave out `engine`/],
    ['make_lesson', { handle: 'old' }, /No work has the handle/],
    ['make_lesson', { problem: 'x'.repeat(20_001) }, /20,000 characters.*Next:/s],
    ['analyze_concept_from_text', {}, /text_input: It is required/],
    ['analyze_concept_from_text', { text_input: ' ' }, /empty.*`make_lesson`/s],
    ['analyze_concept_from_url', { url_input: 'ftp://x' }, /not an http.*Next:/s],
    ['generate_code_from_concept', { concept_json: '{"conceptTitle": ' }, /bad-json/],
    ['verify', { claim: 3 }, /claim: It must be of type string/],
    ['verify', { spec: { steps: 3 } }, /conceptTitle.*steps/s],
    ['export', { lesson: 'nothing-like-it' }, /the tool `list`/i],
    ['refine', { lesson: '002', feedback: 'rewrite it as a poem' }, /`refine` with `edits`/],
    ['refine', { lesson: '002', edits: [{ path: 'steps[40].stepTitle', value: 'x' }] }, /steps is a list of/],
  ])('%s fails with a next step (%#)', async (name, args, expected) => {
    const { text, isError, structuredContent } = await server.call(name, args);
    expect(text).toMatch(expected);
    expect(text).not.toMatch(/stepwise (analyze|generate|list|open)/);
    expect([isError, structuredContent]).toEqual([true, undefined]);
  });

  test('an agent with no key is led from a refusal to a proved lesson', async () => {
    const problem = 'why is a knight back on its own colour after two moves';
    expect(await server.call('make_lesson', { problem })).toMatchObject({
      isError: true,
      text: expect.stringContaining('`guide`'),
    });
    expect((await server.call('guide', { problem })).text).toMatch(/# Writing a lesson.*closest example/s);
    expect(JSON.parse((await server.call('guide', { topic: 'schema' })).text).properties).toHaveProperty('steps');

    const wrong = lessonWith('2a + 1 + 2b + 1 = 2a + 2b', TRUE_STEP, '2a = 8');
    expect((await server.call('verify', { spec: wrong })).data.problems).toMatchObject([
      { path: 'steps[0].claims[0]', counterexample: { a: expect.any(String) } },
      { path: 'steps[2].claims[0]', hint: expect.stringContaining('<=>') },
    ]);
    expect((await server.call('make_lesson', { spec: wrong })).text).toMatch(/no page.*steps\[0\].*steps\[2\]/s);

    const draft = await server.call('make_lesson', { spec: { ...lessonWith(TRUE_STEP), goal: [] } });
    expect(draft.data).toMatchObject({ status: 'unproved', next: expect.stringContaining('`refine`') });
    const mend = (goal: string) =>
      server.call('refine', { lesson: draft.data.name, edits: [{ path: 'goal[0]', value: goal }] });
    expect((await mend('2a + 2b = 2a')).isError).toBe(true);
    expect((await mend(TRUE_STEP)).data.status).toBe('proved');
  });

  test('a lesson is refined, exported, imported and listed by name', async () => {
    const { data } = await server.call('refine', { lesson: '007', feedback: 'dark mode' });
    expect(readFileSync(String(data.path), 'utf8')).toContain('data-mode=dark');
    const { path } = (await server.call('export', { lesson: data.name })).data;
    const bundle = JSON.parse(readFileSync(String(path), 'utf8'));
    expect((await server.call('import', { path })).data.imported).toMatchObject([
      { name: data.name, status: 'proved' },
    ]);
    const foreign = await server.call('import', { content: { ...bundle, code: '<p>Mine</p>' } });
    expect(foreign.data.imported).toMatchObject([{ status: 'unverified' }]);
    expect((await server.call('list', { search: String(data.name) })).text).toMatch(/\(unverified, 20/);
    const notes = write('notes.txt', 'mine');
    expect((await server.call('export', { lesson: '002', output: notes })).text).toContain('`force`');
    expect(readFileSync(notes, 'utf8')).toBe('mine');
  });

  test('a source image stays out of replies', async () => {
    const source = { mode: 'Image', data: `data:image/png;base64,${'QUJD'.repeat(50_000)}` };
    const spec = { ...lessonWith(TRUE_STEP), source };
    const made = await server.call('make_lesson', { spec });
    const others = [
      server.call('guide', { lesson: made.data.name }),
      server.call('generate_code_from_concept', { concept_json: spec }),
    ];
    for (const reply of [made, ...(await Promise.all(others))]) {
      expect(reply.isError).toBeUndefined();
      expect(JSON.stringify(reply)).not.toContain('QUJD');
    }
  });

  test.each([
    ['right.YAML', RIGHT, /^Math proofs are valid$/],
    ['wrong.yaml', WRONG, /^Error! Math proofs are invalid: line 4: /],
    ['binary.yaml', Buffer.from([0xff, 0x81, 0x90]), /^Error! YAML file is invalid: line 1: /],
  ])('check_symbolic_math on %s', async (filename, content, verdict) => {
    write(filename, content);
    const { text, data } = await server.call('check_symbolic_math', { filename });
    expect(JSON.parse(text)).toEqual({
      status: 'Tool call completed!',
      filename,
      result: expect.stringMatching(verdict),
    });
    expect(data).toEqual(JSON.parse(text));
  });

  test('check_symbolic_math_parallel takes the .yaml files directly in an absolute folder', async () => {
    const [b, a] = [
      write('set/b.yaml', WRONG),
      write('set/a.yaml', RIGHT),
      write('set/c.yml', RIGHT),
      write('set/d.yaml/e.yaml', RIGHT),
    ];
    const dir_path = join(server.cwd, 'set');
    const { result, ...rest } = (await server.call('check_symbolic_math_parallel', { dir_path })).data;
    expect(rest).toEqual({ status: 'Parallel Tool call completed!', dir_path });
    expect(Object.entries(result as object)).toEqual([
      [a, 'Math proofs are valid'],
      [b, expect.stringMatching(/^Error!/)],
    ]);
    expect((await server.call('verify', { lesson: 'set' })).text).toMatch(/^refuted.*b\.yaml line 4.*3 of 4/s);

    for (const filename of ['set/c.yml', 'set/d.yaml', 'missing.yaml', '']) {
      const { data, isError } = await server.call('check_symbolic_math', { filename });
      expect([data, isError]).toEqual([{ ...NOT_FOUND, filename }, undefined]);
    }
    for (const filename of ['set', a, join(server.cwd, 'missing'), join(write('empty/x.txt', ''), '..')]) {
      expect((await server.call('check_symbolic_math_parallel', { dir_path: filename })).data).toEqual({
        ...NOT_FOUND,
        filename,
      });
    }
  });
});
