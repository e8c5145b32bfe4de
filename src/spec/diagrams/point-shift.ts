import { pretty } from '../../expr/print.js';
import { literalValue } from '../../expr/walk.js';
import type { DiagramKind } from '../diagram.js';
import type { Amount, Drawn } from '../figure.js';
import { rectangle } from './terms.js';

const WIDTH = 320;
export const MOST_DIGITS = 22;

/** The digits of a decimal, padded with zeros for a move of its point, and where the point starts. */
export function paddedDigits(
  decimal: string,
  places: number,
): { digits: string; point: number; own: [number, number] } {
  const [whole = '', fraction = ''] = decimal.replace('-', '').split('.');
  const lead = Math.max(0, 1 - whole.length - places);
  const digits = '0'.repeat(lead) + whole + fraction.padEnd(places, '0');
  return { digits, point: lead + whole.length, own: [lead, lead + whole.length + fraction.length] };
}

export function digitCells({ digits, point, own }: ReturnType<typeof paddedDigits>) {
  const cell = Math.min(38, Math.floor((WIDTH - 12) / digits.length));
  const xOf = (at: number): number => (WIDTH - cell * digits.length) / 2 + at * cell;
  const shapes: Drawn[] = [...digits].flatMap((digit, at): Drawn[] => {
    const isOwn = at >= own[0] && at < own[1];
    return [
      rectangle(xOf(at) + 1, 6, cell - 2, 36, {
        color: isOwn ? 'blue' : 'grey',
        stroke: isOwn ? 'thin' : 'none',
        key: `cell${at - point}`,
      }),
      {
        kind: 'text',
        at: [xOf(at + 0.5), 24],
        caption: [digit],
        bold: isOwn,
        color: 'ink',
        key: `digit${at - point}`,
      },
    ];
  });
  return { shapes, xOf };
}

export const hop = (middle: Amount, cell: number): Drawn => ({
  kind: 'arc',
  center: [middle, 50],
  radius: cell / 2,
  radiusY: 14,
  from: Math.PI,
  to: 2 * Math.PI,
  color: 'orange',
  fill: 'none',
  part: 'hops',
});

export const pointShift: DiagramKind = {
  name: 'pointShift',
  signature: 'pointShift(decimal, places)',
  summary:
    'The digits of a number, with its decimal point hopping `places` to the right (left if negative). Part: hops.',
  example: 'pointShift(47000, -4)',
  lower([number, count], context) {
    const text = number && literalValue(number)?.toDecimal();
    const places = (count && literalValue(count)?.toNumber()) ?? Number.NaN;
    const padded =
      text && Number.isInteger(places) && Math.abs(places) <= MOST_DIGITS ? paddedDigits(text, places) : undefined;
    if (!number || !padded || padded.digits.length > MOST_DIGITS) {
      return context.fail(
        `A point shift needs a decimal and a whole number of places, with at most ${MOST_DIGITS} digits in all.`,
        'Write pointShift(47000, -4).',
      );
    }
    const { point } = padded;
    const { shapes, xOf } = digitCells(padded);
    for (let at = 0; at < Math.abs(places); at++)
      shapes.push(hop(xOf(point + Math.sign(places) * (at + 0.5)), xOf(1) - xOf(0)));
    const move = `${Math.abs(places)} place${Math.abs(places) === 1 ? '' : 's'} to the ${places < 0 ? 'left' : 'right'}`;
    if (places !== 0) {
      const x = Math.min(WIDTH - 90, Math.max(90, xOf(point + places / 2)));
      shapes.push(
        { kind: 'dot', at: [xOf(point), 46], open: true, color: 'grey' },
        { kind: 'text', at: [x, 82], caption: [move], color: 'orange', part: 'hops' },
      );
    }
    shapes.push({ kind: 'dot', at: [xOf(point + places), 46], color: 'orange', key: 'point' });
    return {
      width: WIDTH,
      height: 96,
      description: `The digits of ${pretty(number)}${places === 0 ? '' : `, with the point moving ${move}`}.`,
      shapes,
    };
  },
};
