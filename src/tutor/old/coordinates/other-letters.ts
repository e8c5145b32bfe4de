import { pretty } from '../../../expr/print.js';
import { substitute, symbolsOf } from '../../../expr/walk.js';
import { readMaths } from '../reading/maths.js';
import type { Request } from '../request.js';
import { isStatement } from '../wording.js';
import { X } from './line.js';

/** Only questions whose answers are numbers or points, so that no new letter reaches the answer. */
const WORDING =
  /^((?:(?:find|what is|state|determine) )?(?:the )?(?:slope|gradient|rate of change|vertex|turning point|(?:max|min)(?:imum)?(?: value)?) of(?: the (?:line|function|parabola))?:?) ([a-z])(?:\(([a-z])\))? ?= ?(.+)$/i;

/** "The vertex of h(t) = 20t - 5t²" in the letters of the axes. */
export function inLettersOfAxes(request: Request): Request {
  const [, question, up, input, body = ''] = WORDING.exec(request.text) ?? [];
  const rule = question ? readMaths(body) : undefined;
  const [across, another] = rule && !isStatement(rule) ? symbolsOf(rule) : [];
  if (!rule || !across || another || across === up || (input ?? across) !== across) return request;
  if (/^[xy]$/i.test(up ?? '') || across === 'y' || (across === 'x' && input)) return request;
  const notice = `On the graph ${across === 'x' ? '' : `${across} is called x and `}${up} is called y.`;
  return {
    ...request,
    text: `${question} y = ${pretty(substitute(rule, new Map([[across, X]]))).replaceAll('−', '-')}`,
    notices: [...request.notices, notice],
  };
}
