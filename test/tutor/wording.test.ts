import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/support/package-files.js';

const topics = readdirSync(packagePath('src', 'tutor', 'tell', 'english'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .filter((name) => existsSync(packagePath('src', 'tutor', 'tell', 'english', name, 'index.ts')));

// The tables are merged, so one topic's words would silently replace another's.
test.each(['steps', 'slips', 'reasons', 'conventions'])(
  'no two topics word the same id among their %s',
  async (table) => {
    const wordings = await Promise.all(topics.map((topic) => import(`../../src/tutor/tell/english/${topic}/index.ts`)));
    const ids = wordings.flatMap(({ wording }) => Object.keys(wording[table]));
    expect(ids.length).toBeGreaterThan(0);
    expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([]);
  },
);
