// Writes docs/writing-lessons.md and docs/writing-proofs.md from the guides that models are given: npx tsx scripts/write-guide.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { sceneGuide } from '../src/spec/guide.js';
import { proofGuide } from '../src/spec/proof/guide.js';
import { packagePath } from '../src/support/package-files.js';

mkdirSync(packagePath('docs'), { recursive: true });
writeFileSync(packagePath('docs', 'writing-lessons.md'), sceneGuide());
writeFileSync(packagePath('docs', 'writing-proofs.md'), proofGuide());
