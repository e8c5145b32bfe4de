import { num } from '../../expr/build.js';
import { literalValue } from '../../expr/walk.js';
import type { DiagramKind } from '../diagram.js';
import type { Drawn } from '../figure.js';
import { mathAt, rectangle } from './terms.js';

const WIDTH = 320;
const ROW_HEIGHT = 22;
export const LAST_PASCAL_ROW = 10;

/** The coefficients of (a + b)ⁿ. */
export const pascalRow = (row: number): number[] =>
  row === 0 ? [1] : [...pascalRow(row - 1), 0].map((entry, at, above) => entry + (above[at - 1] ?? 0));

export const pascalTriangle: DiagramKind = {
  name: 'pascalTriangle',
  signature: 'pascalTriangle(n)',
  summary: 'Rows 0 to n, with the last one marked.',
  example: 'pascalTriangle(4)',
  lower([written], context) {
    const last = (written && literalValue(written)?.toNumber()) ?? -1;
    if (!Number.isInteger(last) || last < 0 || last > LAST_PASCAL_ROW) {
      return context.fail(`The last row must be from 0 to ${LAST_PASCAL_ROW}.`, 'Write it as pascalTriangle(4).');
    }
    const cell = Math.min(44, (WIDTH - 4) / (last + 1));
    const shapes: Drawn[] = [
      rectangle((WIDTH - cell * (last + 1)) / 2, last * ROW_HEIGHT + 2, cell * (last + 1), ROW_HEIGHT, {
        color: 'blue',
      }),
    ];
    for (let row = 0; row <= last; row++) {
      for (const [at, entry] of pascalRow(row).entries()) {
        shapes.push(mathAt(WIDTH / 2 + (at - row / 2) * cell, (row + 0.5) * ROW_HEIGHT + 2, num(entry)));
      }
    }
    const description = `Pascal's triangle, down to the row ${pascalRow(last).join(', ')}.`;
    return { width: WIDTH, height: (last + 1) * ROW_HEIGHT + 4, description, shapes };
  },
};
