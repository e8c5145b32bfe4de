import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { pagePathOf } from '../../src/commands/open.js';
import {
  analyze,
  deleteLesson,
  exportLesson,
  generate,
  importLessons,
  listLessons,
  renameLesson,
  save,
  verifyFile,
} from '../../src/index.js';
import { packagePath } from '../../src/support/package-files.js';
import { scratchFolder } from '../support/cli.js';

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const saved = (library: string) => listLessons({ library }).filter(({ origin }) => origin === 'saved');

const FOREIGN = {
  title: 'Squares on a triangle',
  input_mode: 'URL',
  input_data: 'https://example.org/triangles',
  concept: {
    conceptTitle: 'Visual Proof of the Pythagorean Theorem',
    status: 'proved',
    steps: ['Draw', 'Cut', 'Compare'].map((stepTitle) => ({
      stepTitle,
      instruction: `${stepTitle} it.`,
      visualFocus: '',
    })),
  },
  code: '<!DOCTYPE html>\r\n<p title="a &amp; b &#39;">Proved é</p><script>1 < 2</script>',
};

function written(data: unknown, name = 'bundle.json', folder = scratchFolder()): string {
  writeFileSync(join(folder, name), JSON.stringify(data));
  return join(folder, name);
}

test('export, import, export gives the same bundle, with the original input', async () => {
  const [library, other, folder] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const page = await generate(await analyze('why is a²+b²=c²'));
  const first = await exportLesson(save(page, { library }).name, { library, folder });
  const [imported] = (await importLessons(first, { library: other })).imported;
  const second = await exportLesson(imported!.name, { library: other, folder });
  expect(basename(first)).toMatch(/^proof_\d{8}_\d{6}\.json$/);
  expect(second).not.toBe(first);
  expect(readJson(second)).toEqual(readJson(first));
  expect(readJson(first)).toMatchObject({ input_mode: 'Text', input_data: 'why is a²+b²=c²', code: page.html });
  expect(imported!.status).toBe('proved');
});

test('foreign HTML is kept byte for byte, and its stored status is not believed', async () => {
  const [library, folder] = [scratchFolder(), scratchFolder()];
  const [imported] = (await importLessons(written(FOREIGN), { library })).imported;
  expect(readFileSync(imported!.pagePath, 'utf8')).toContain('Not verified');
  expect(saved(library)).toMatchObject([{ title: FOREIGN.title, status: 'unverified' }]);
  expect((await verifyFile(imported!.pagePath)).status).toBe('unproved');
  expect(readJson(await exportLesson(imported!.name, { library, folder }))).toMatchObject(FOREIGN);
  expect(readJson(await exportLesson(imported!.pagePath, { folder })).code).toBe(FOREIGN.code);
  expect(await pagePathOf(imported!.name, { library })).toBe(imported!.pagePath);
});

test('editing the page in our own bundle drops the proof, and editing the maths is caught', async () => {
  const library = scratchFolder();
  const bundle = readJson(await exportLesson('002', { folder: scratchFolder() }));
  const edited = await importLessons(written({ ...bundle, code: `${bundle.code}<p>1 = 2</p>` }), { library });
  expect(edited.imported[0]!.status).toBe('unverified');
  const wrong = written({ ...bundle, concept: { ...bundle.concept, goal: ['a + b = c'] } });
  await expect(importLessons(wrong, { library })).rejects.toMatchObject({ code: 'refuted' });
});

test('a corrupt file is reported, and the rest of a folder imports and lists', async () => {
  const [folder, library] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(folder, 'proof_20250101_000000.json'), '{"title": "cut sho');
  written(FOREIGN, 'proof_20250102_000000.json', folder);
  const { imported, failed } = await importLessons(folder, { library });
  expect(imported).toHaveLength(1);
  expect(failed.map(({ error }) => error.message)).toEqual([expect.stringContaining('proof_20250101_000000.json')]);
  expect(
    saved(folder)
      .map(({ status }) => status)
      .sort(),
  ).toEqual(['unreadable', 'unverified']);
});

test('a plan with no scene borrows the figure of the lesson on its concept, or else is text', async () => {
  const borrowed = await generate(FOREIGN.concept);
  expect(borrowed.spec.scene).toBeDefined();
  expect(borrowed.spec.steps.map(({ stepTitle }) => stepTitle)).toEqual(['Draw', 'Cut', 'Compare']);
  expect(borrowed.report.status).toBe('unproved');
  const text = await generate({ ...FOREIGN.concept, conceptTitle: 'Fermat point' });
  expect(text.spec.scene).toBeUndefined();
  expect(text.html).toContain('text steps');
});

test.each([
  ['its own HTML', FOREIGN.code],
  ['no HTML', ''],
])('a bundle with %s keeps its title, input and timestamp, from either saved file', async (_, code) => {
  const [library, folder] = [scratchFolder(), scratchFolder()];
  const kept = {
    title: FOREIGN.title,
    timestamp: '2025-03-04T10:11:12.345678',
    input_mode: 'Image',
    input_data: 'data:image/png;base64,AAAA',
  };
  const [imported] = (await importLessons(written({ ...FOREIGN, ...kept, code }), { library })).imported;
  for (const path of [imported!.pagePath, imported!.dataPath])
    expect(readJson(await exportLesson(path, { folder }))).toMatchObject(kept);
});

test('the edits to a page are said to be dropped, or are kept as not verified', async () => {
  const [library, folder, notices] = [scratchFolder(), scratchFolder(), [] as string[]];
  const { pagePath } = save(await generate(await analyze('solve 2x = 8')), { library: folder });
  expect((await importLessons(pagePath, { library })).imported[0]).not.toHaveProperty('editsDropped');
  writeFileSync(pagePath, readFileSync(pagePath, 'utf8').replace('</main>', '<p>Bring a ruler</p></main>'));
  for (const path of [pagePath, folder]) {
    const { imported } = await importLessons(path, {
      library,
      onProgress: (event) => event.kind === 'notice' && notices.push(event.text),
    });
    expect(imported).toMatchObject([{ status: 'proved', editsDropped: true }]);
    expect(notices.pop()).toMatch(/dropped, such as "Bring a ruler"/);
  }
  const [kept] = (await importLessons(pagePath, { library, keepHtml: true })).imported;
  expect(kept!.status).toBe('unverified');
  expect(readFileSync(kept!.pagePath, 'utf8')).toContain('Bring a ruler');
  expect(readFileSync(kept!.pagePath, 'utf8')).not.toContain('✓ Proved');
});

test('a listed status follows the content, whatever the name, size and date of the file', async () => {
  const library = scratchFolder();
  const { dataPath } = save(await generate(await analyze('solve 2x = 8')), { library });
  expect(saved(library)).toMatchObject([{ status: 'proved', problem: 'solve 2x = 8' }]);
  const { mtime } = statSync(dataPath);
  writeFileSync(dataPath, readFileSync(dataPath, 'utf8').replaceAll('x = 4', 'x = 5'));
  utimesSync(dataPath, mtime, mtime);
  expect(saved(library)).toMatchObject([{ status: 'refuted' }]);
  expect(readdirSync(library)).toHaveLength(2);
});

test('a lesson that is renamed keeps its date, and one that is deleted can be got back', async () => {
  const library = scratchFolder();
  const date = new Date('2024-05-06T07:08:09Z');
  const { name } = save(await generate(await analyze('solve 2x = 8')), { library }, { date });
  const renamed = await renameLesson(name, 'Monday starter', { library });
  expect(saved(library)).toMatchObject([
    { name: 'monday-starter', title: 'Monday starter', status: 'proved', date: date.toISOString() },
  ]);
  deleteLesson(renamed.name, { library });
  expect(saved(library)).toEqual([]);
  expect(saved(join(library, '.deleted'))).toHaveLength(2);
  expect(() => deleteLesson('../x', { library })).toThrow(/no saved lesson/);
});

const FORMATS = packagePath('test', 'fixtures', 'formats');

test.each(readdirSync(FORMATS).filter((file) => /\.(json|html)$/.test(file)))(
  'the stored sample %s still opens, proved',
  async (file) => {
    const { imported } = await importLessons(join(FORMATS, file), { library: scratchFolder() });
    expect(imported).toMatchObject([{ status: 'proved' }]);
  },
);
