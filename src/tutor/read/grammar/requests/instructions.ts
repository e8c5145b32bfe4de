import { isStatement } from '../../../../spec/statements.js';
import { letter } from '../../maths/index.js';
import type { Construction, Want } from '../../meaning.js';
import { say } from '../../pattern.js';

const solving: Want = {
  id: 'solve',
  isGeneral: true,
  uses: ['maths', 'unknown'],
  ask: ({ maths, unknown }) =>
    maths.length > 0 && maths.every(isStatement) ? { kind: 'solve', statements: maths, unknown } : undefined,
};

/** What bare maths asks for. The first that fits is taken. */
export const IMPLIED: readonly Want[] = [solving];

export const instructionClauses = (): Construction[] => [
  say`solve`.means({ wants: [solving] }),
  say`for ${letter}`.as((unknown) => ({ unknown })),
];
