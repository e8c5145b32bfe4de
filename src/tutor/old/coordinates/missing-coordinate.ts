import type { Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { equate, isEquation, mapSides } from '../equations/statements.js';
import { teachStory } from '../equations/story-lesson.js';
import { filled } from '../geometry/formula.js';
import { readMaths } from '../reading/maths.js';
import { numberFrom, Words } from '../reading/words.js';
import type { Request } from '../request.js';
import { math } from '../wording.js';
import { POINT, SLOPE, STATEMENT } from './givens.js';
import { at } from './line.js';

const HARMLESS =
  'line points point through passes passing joining between on lies lie so such for which value missing coordinate equation graph ordered pair complete solution to';

/** "(2, k) is on the line 3x + y = 10", or "the line through (2, k) and (4, 7) has slope 3". */
export function missingCoordinateLesson(request: Request): MathSpec | undefined {
  if (!/\( ?[a-z_?] ?,|, ?[a-z_?] ?\)/i.test(request.text)) return undefined;
  const words = new Words(request);
  const written = words.takeAll(POINT).flatMap((match) => match.slice(1));
  const coordinates = written.map((text, place) => readMaths(text.replace(/^[_?]$/, place % 2 ? 'y' : 'x')));
  if (!coordinates.every((each) => each !== undefined)) return undefined;
  const unknown = coordinates.filter((each) => symbolsOf(each).length > 0);
  const [wanted] = unknown;
  if (wanted?.kind !== 'symbol' || unknown.length > 1) return undefined;
  const slope = numberFrom(words.take(SLOPE)?.[1]);
  const statement = readMaths(words.take(STATEMENT)?.[0] ?? '');
  words.takeAll(new RegExp(`(?<=(?:find|of|is) )${wanted.name}\\b`));
  const [x1, y1, x2, y2] = coordinates as [Expr, Expr, Expr?, Expr?];
  if (!words.finished(HARMLESS) || coordinates.length > 4) return undefined;
  const story = { wanted: [wanted], name: wanted.name, title: 'A missing coordinate' };
  if (slope && x2 && y2 && !statement && !/undefined/i.test(request.text)) {
    const line = equate(filled`${y2} - ${y1}`, filled`${slope}*(${x2} - ${x1})`);
    // With no rise the only solution would put both points in one place.
    const isFlat = wanted !== y1 && wanted !== y2 && math(y1) === math(y2);
    return isFlat ? undefined : teachStory(request, { ...story, line, text: 'The rise is the slope times the run.' });
  }
  if (!statement || !isEquation(statement) || x2 || /slope|gradient/i.test(request.text)) return undefined;
  if (symbolsOf(statement).sort().join() !== 'x,y') return undefined;
  const line = mapSides(statement, (side) => at(side, x1, y1));
  return teachStory(request, { ...story, line, text: 'The coordinates of a point on a graph satisfy its equation.' });
}
