import { sceneGuide, specJsonSchema } from '../spec/guide.js';
import { proofGuide } from '../spec/proof/guide.js';
import { printJson, printLine } from './io.js';

export async function run({ schema, proofs }: { readonly schema?: boolean; readonly proofs?: boolean }): Promise<void> {
  if (schema) printJson(specJsonSchema());
  else printLine(proofs ? proofGuide() : sceneGuide());
}
