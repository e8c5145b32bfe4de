import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DERIVATION_EXAMPLE } from '../../src/mcp/texts.js';
import { packagePath } from '../../src/support/package-files.js';
import { sharedServer } from './fixtures.js';

const TOOLS =
  `make_lesson read verify refine mark practice guide view_step list export import batch analyze_concept_from_text analyze_concept_from_url
  analyze_concept_from_image generate_code_from_concept check_symbolic_math check_symbolic_math_parallel`.split(/\s+/);

const server = sharedServer('stdio');

async function read(uri: string): Promise<{ text: string; mimeType?: string }> {
  return (await server.client.readResource({ uri })).contents[0] as { text: string };
}

test('every tool is listed, annotated and documented, and the older names are left out', async () => {
  const { tools } = await server.client.listTools();
  const manual = readFileSync(packagePath('docs', 'mcp.md'), 'utf8');
  expect(tools.map(({ name }) => name).sort()).toEqual(TOOLS.toSorted());
  for (const { name, annotations, inputSchema, outputSchema } of tools) {
    expect(Object.keys(annotations ?? {})).toEqual([
      'title',
      'readOnlyHint',
      'destructiveHint',
      'idempotentHint',
      'openWorldHint',
    ]);
    expect(Object.keys(inputSchema.properties ?? {})).not.toEqual([]);
    expect(outputSchema === undefined).toBe(['generate_code_from_concept', 'view_step'].includes(name));
    expect(manual).toContain(`\`${name}\``);
  }
  expect(JSON.stringify(tools)).not.toMatch(/draft-07|\{\}/);
  // About four characters make a token.
  expect(JSON.stringify(tools).length).toBeLessThan(17_000);
});

test.each(['create_visual_math_proof', 'create_math_specification', 'build_from_specification'])(
  'prompt %s',
  async (name) => {
    const listed = (await server.client.listPrompts()).prompts.find((prompt) => prompt.name === name);
    const asked = await server.client.getPrompt({ name, arguments: { [listed!.arguments![0]!.name]: 'my own words' } });
    expect(JSON.stringify(asked.messages)).toContain('my own words');
    expect(JSON.stringify((await server.client.getPrompt({ name })).messages)).toContain('Ask me');
  },
);

test('every listed resource can be read', async () => {
  const { resources } = await server.client.listResources();
  expect(resources.map(({ uri }) => uri)).toContain('stepwise://workflow-guide');
  for (const { uri, mimeType } of resources)
    expect(await read(uri)).toMatchObject({ mimeType, text: expect.stringMatching(/.{40}/) });
});

test.each(['specification-template', 'example-pythagorean', 'example-probability', 'lesson/007'])(
  '%s is proved',
  async (name) => {
    const { text } = await read(`stepwise://${name}`);
    expect((await server.call('verify', { spec: text })).data.status).toBe('proved');
  },
);

test("the derivation guide's example is proved", async () => {
  expect((await server.call('guide', { topic: 'derivation' })).text).toContain(DERIVATION_EXAMPLE);
  expect((await server.call('verify', { yaml: DERIVATION_EXAMPLE, strict: true })).data.status).toBe('proved');
});

test('an unknown prompt or resource is a protocol error that names the known ones', async () => {
  await expect(server.client.getPrompt({ name: 'nope' })).rejects.toThrow(/-32602.*build_from_specification/s);
  await expect(read('stepwise://nope')).rejects.toThrow(/-32002.*workflow-guide/s);
  await expect(read('stepwise://page/%')).rejects.toThrow(/-32002/);
});
