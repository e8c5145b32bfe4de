import { num } from '../../../expr/build.js';
import { clean } from '../../../expr/numeric.js';
import type { Amount, Drawn } from '../../figure.js';
import { CHART_WIDTH, Labels } from '../chart-parts.js';
import { scaled } from '../live/amounts.js';
import { stroke } from '../terms.js';

const MARGIN = 18;

/** An evenly marked number line across a chart, that reaches from `least` to `most`. */
export function numberAxis(
  [least, most]: readonly [number, number],
  y: number,
): { x: (value: Amount) => Amount; shapes: Drawn[] } {
  const rough = (most - least || 4) / 10;
  const decade = 10 ** Math.floor(Math.log10(rough));
  const unit = decade * ([1, 2, 5].find((times) => decade * times >= rough * 0.999) ?? 10);
  const step = unit < 1 && most - least >= 3 ? 1 : unit;
  const [low, high] = [
    Math.floor(least / step + 1e-9) - Number(least === most),
    Math.ceil(most / step - 1e-9) + Number(least === most),
  ];
  const x = scaled([low * step, high * step], MARGIN, CHART_WIDTH - MARGIN);
  const labels = new Labels();
  for (let at = low; at <= high; at++)
    labels.write(x(at * step) as number, y + 16, num(clean(at * step)), { color: 'ink' });
  const ticks = stroke(MARGIN, y, MARGIN, y + 5, {
    color: 'grey',
    repeat: [high - low + 1, (CHART_WIDTH - 2 * MARGIN) / (high - low), 0],
  });
  return { x, shapes: [stroke(6, y, CHART_WIDTH - 6, y, { color: 'grey' }), ticks, ...labels.shapes] };
}
