import { expect, test } from 'vitest';
import { readSpec } from '../../src/spec/read.js';
import { faultsOf } from './helpers.js';

const step = { stepTitle: 'One', instruction: 'Type ``` to see.' };
const spec = { conceptTitle: '</script>', steps: [{ ...step, mine: 1 }], extra: { kept: null } };
const json = JSON.stringify(spec, undefined, 2);

test.each([
  ['an object', spec],
  ['text', json],
  ['a byte-order mark and CRLF', `\uFEFF${json.replaceAll('\n', '\r\n')}`],
  ['a code fence', `\`\`\`json\n${json}\n\`\`\`\n`],
  ['a fence among words', `Here it is:\n\`\`\`\n${json}\n\`\`\`\nEnjoy.`],
])('reads %s, and keeps unknown fields', (_, input) => expect(readSpec(input)).toEqual(spec));

test('mends harmless variants without changing its input', () => {
  const input = { ...spec, goal: 'a = a', scene: null, answer: { kind: 'number', text: 4, values: [4] } };
  expect(readSpec(Object.freeze(input))).toEqual({
    ...spec,
    goal: ['a = a'],
    answer: { kind: 'value', text: '4', values: ['4'] },
  });
});

test.each([
  [' ', 'empty-input', 'empty'],
  ['{\n "conceptTitle": "A",\n "steps": [,]\n}', 'bad-json', 'line 3, column 12'],
  ['{"conceptTitle": "A" "steps"}', 'bad-json', 'line 1, column 22'],
  ['[]', 'bad-spec', 'JSON object'],
  [{ ...spec, formatVersion: 2 }, 'bad-spec', 'formatVersion 2'],
  [{ ...spec, steps: Array(101).fill(step) }, 'limit-exceeded', '100 steps'],
  [{ ...spec, explanation: 'x'.repeat(3e6) }, 'limit-exceeded', '2 MB'],
])('refuses bad input %#', (input, code, words) => {
  expect(() => readSpec(input)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
});

test('reports every fault with its path', () => {
  const scene = { params: { a: { min: 1, max: '6', value: 2 } }, objects: { t1: { is: 'x', color: 'bleu' } } };
  expect(faultsOf(() => readSpec({ scene, steps: [{ ...step, task: { kind: 'blnk' } }] }))).toMatchObject([
    { path: 'conceptTitle', message: 'This is missing.' },
    { path: 'scene.params.a.max', message: 'This must be a number.' },
    { path: 'scene.objects.t1.color', fix: 'Did you mean "blue"?' },
    { path: 'steps[0].task.kind', fix: 'Did you mean "blank"?' },
  ]);
});
