import { approximate } from '../../expr/numeric.js';
import { pretty } from '../../expr/print.js';
import type { DiagramKind } from '../diagram.js';
import type { Drawn, Look } from '../figure.js';
import { CHART_WIDTH, numberIn } from './chart-parts.js';
import { applied, compared, minus, over, plus, scaled, times, words } from './live/amounts.js';
import { inMotion } from './live/motion.js';
import { mathAt, stroke } from './terms.js';

export const finerCuts: DiagramKind = {
  name: 'finerCuts',
  signature: 'finerCuts(number, parts)',
  summary: 'The unit that holds a number, cut into equal parts, with the mark that is nearest to it.',
  example: 'finerCuts(sqrt(2), 5)',
  isUnlisted: true,
  lower(args, context) {
    const [[number, parts], motion] = inMotion(args, context);
    const value = number ? approximate(number) : Number.NaN;
    if (!number || !parts || !(Math.abs(value) < 1e9))
      return context.fail('Give a number, and how many parts to cut its unit into.');
    const low = Math.floor(value + 1e-12);
    const x = scaled([0, 1], 24, CHART_WIDTH - 24);
    const marks = applied('floor', plus(times(number, parts), 0.5));
    const miss = applied('abs', minus(times(number, parts), marks));
    const nearest = x(minus(over(marks, parts), low));
    const fraction = [typeof marks === 'number' ? `${marks}` : { live: marks }, '/', ...motion.valueOf(parts)];
    const shapes: Drawn[] = [
      stroke(12, 70, CHART_WIDTH - 12, 70, { color: 'grey' }),
      stroke(24, 62, 24, 78, { color: 'blue', repeat: [plus(parts, 1), over(CHART_WIDTH - 48, parts), 0] }),
      ...[0, 1].map((end) => words(x(end), 94, [`${low + end}`.replace('-', '−')])),
      stroke(nearest, 56, nearest, 84, { color: 'purple', stroke: 'thick' }),
      { kind: 'dot', at: [x(value - low), 70], color: 'orange' },
      mathAt(Math.min(CHART_WIDTH - 40, Math.max(40, x(value - low) as number)), 30, number, { color: 'orange' }),
      words(CHART_WIDTH / 2, 126, [...fraction, ' lands on it'], {
        color: 'green',
        bold: true,
        when: compared(miss, '<', 1e-9),
      }),
      words(CHART_WIDTH / 2, 126, [...fraction, ' just misses'], { color: 'purple', when: compared(miss, '>=', 1e-9) }),
    ];
    return motion.checked({
      width: CHART_WIDTH,
      height: 140,
      description: `${pretty(number)} on a number line that is cut into equal parts.`,
      shapes,
    });
  },
};

const [PITCH, ROW] = [15, 20];

export const divisionColumns: DiagramKind = {
  name: 'divisionColumns',
  signature: 'divisionColumns("digits", decimal places, divisor, digits used)',
  summary: 'Long division of numbers, as far as it has gone.',
  example: 'divisionColumns("7452", 0, 23, 3)',
  isUnlisted: true,
  lower([written, ...rest], context) {
    const digits = written?.kind === 'text' ? written.text : '';
    const [places = 0, divisor = 0, done = 0] = rest.map((arg) => numberIn(arg, context));
    if (!/^\d{1,12}$/.test(digits) || !Number.isInteger(divisor) || divisor < 1)
      context.fail('Give up to 12 digits in quotes, and a whole divisor.');
    const left = (CHART_WIDTH - PITCH * (digits.length - String(divisor).length)) / 2;
    const x = (column: number): number => left + PITCH * (column + 0.5);
    /** A number whose last digit stands in this column. */
    const ending = (text: string, column: number, row: number, look?: Look): Drawn[] =>
      [...text].map((digit, at) => words(x(column - text.length + 1 + at), ROW * (row + 0.6), [digit], look));
    const whole = digits.length - places;
    const shapes = [
      ...ending(String(divisor), -1.7, 1, { color: 'purple' }),
      ...ending(digits, digits.length - 1, 1),
      stroke(x(-0.8), ROW + 1, x(digits.length - 0.3), ROW + 1),
      stroke(x(-0.8), ROW + 1, x(-0.8), 2 * ROW),
      ...(places > 0 ? [0, 1].map((row) => words(x(whole - 0.5), ROW * (row + 0.6), ['.'])) : []),
    ];
    let [part, row, hasBegun] = [0, 1, false];
    for (let at = 0; at < Math.min(done, digits.length); at++) {
      part = part * 10 + Number(digits[at]);
      const digit = Math.floor(part / divisor);
      const look: Look = { color: at === done - 1 ? 'orange' : 'blue' };
      if (row > 1) shapes.push(...ending(digits.charAt(at), at, row));
      hasBegun ||= digit > 0 || at >= whole - 1;
      if (hasBegun) shapes.push(...ending(String(digit), at, 0, look));
      if (digit === 0) continue;
      const used = `−${digit * divisor}`;
      part -= digit * divisor;
      shapes.push(
        ...ending(used, at, row + 1, look),
        stroke(x(at - used.length + 1.5), ROW * (row + 2) + 1, x(at + 0.5), ROW * (row + 2) + 1),
        ...ending(String(part), at, row + 2),
      );
      row += 2;
    }
    return {
      width: CHART_WIDTH,
      height: ROW * Math.max(row + 1.2, done > 0 ? 7.2 : 0),
      description: `The long division of ${Number(digits) / 10 ** places} by ${divisor}.`,
      shapes,
    };
  },
};
