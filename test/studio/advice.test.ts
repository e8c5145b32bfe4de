import { expect, test } from 'vitest';
import { forTeacher } from '../../src/studio/advice.js';

test.each([
  ['Give it with --image.', 'Give it on the Image tab.'],
  ['Check GEMINI_API_KEY or --api-key, or make a new key.', 'Check the Gemini key, or make a new key.'],
  ['Try again, allow longer with --request-timeout, or use --thinking low.', 'Try again.'],
  ['Use --thinking low, which leaves more room, or ask for a smaller lesson.', 'Ask for a smaller lesson.'],
  [
    'Check the connection, and GOOGLE_GEMINI_BASE_URL if it is set. --engine builtin needs no network.',
    'Check the connection.',
  ],
  ['See the fields with: stepwise read --schema', ''],
  ['I read 5--3 as 5 + 3.', 'I read 5--3 as 5 + 3.'],
])('%j becomes %j', (terminal, studio) => expect(forTeacher(terminal)).toBe(studio));
