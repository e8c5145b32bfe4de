import { describe, expect, test } from 'vitest';
import { markWorking } from '../../src/tutor/mark.js';
import { WORKINGS } from './workings.js';

const marked = (working: string) => markWorking(working).marking;

describe('working as pupils paste it', () => {
  test.each(WORKINGS)('%j is %s', (working, expected) => {
    const { status, lines } = marked(working);
    const wrong = lines.flatMap(({ verdict, slip }, at) =>
      verdict === 'wrong' ? [`${at + 1} ${expected.endsWith('?') ? '?' : slip?.id}`] : [],
    );
    // Later lines follow from the wrong one, so there is only ever one.
    expect(status === 'wrong' ? wrong.join() : status).toBe(expected);
    expect(lines).toHaveLength(working.trim().split('\n').length);
  });
});
