import { sceneGuide, specJsonSchema } from '../spec/guide.js';
import { printJson, printLine } from './io.js';

export async function run({ schema }: { readonly schema?: boolean }): Promise<void> {
  if (schema) printJson(specJsonSchema());
  else printLine(sceneGuide());
}
