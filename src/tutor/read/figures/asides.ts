// Words that only describe how a diagram looks. A proof that does without them holds all the same.
import { type Parse, Parser } from '../parser.js';
import type { Act } from './phrase.js';
import { declare } from './shapes.js';
import { isName } from './symbols.js';
import { misfit } from './things.js';

/** None of these can make a given false, or change what the words before it say. */
const LAYOUT = new Set(
  `a an the this that these those they it its them their each other another one two three both and with which is are be
  being has have there of at in on to into from by as such so where △ □ triangle triangles quadrilateral line lines segment
  segments side sides point points vertex vertices base shape figure diagram left right top bottom above below upper lower
  middle horizontal horizontally vertical vertically diagonally next beside adjacent near inside within internal interior
  larger smaller large small bigger big outer inner nested overlap overlaps overlapping share shares sharing shared common
  connect connects connected connecting join joins joined joining attached touch touching form forms forming formed make
  makes making create creates creating divide divides dividing divided split splits splitting meet meets meeting bowtie bow
  tie hourglass positioned placed located situated arranged drawn shown labeled labelled named separate distinct pointing
  facing lie lies lying contains containing contained part respectively also additionally together way through across`.split(
    /\s+/,
  ),
);

/** From here to a later comma, "and" or full stop. Its value is the number of tokens, and what it does. */
export const aside = new Parser<readonly [length: number, act: Act]>(({ tokens }, from) => {
  const parses: Parse<readonly [number, Act]>[] = [];
  for (let end = from + 1; end < tokens.length; end++) {
    const [last, next] = [tokens[end - 1], tokens[end]];
    const isRightAngle = last?.text === 'right' && /^(?:angle|triangle)/.test(next?.text ?? '');
    if (isRightAngle || (!isName(last) && !LAYOUT.has(last?.text ?? '') && (last?.text !== ',' || end === from + 1)))
      break;
    const taken = tokens.slice(from, end);
    if (!/^(?:[.,;]|and|given)$/.test(next?.text ?? '') || taken.every(isName)) continue;
    const triangles = taken.filter((token) => isName(token) && token.written.length === 3);
    const act: Act = (sketch) => {
      if (sketch.mode !== 'given' || sketch.goal.length + sketch.sought.length > 0) misfit();
      sketch.conventions.add('layout-unused');
      if (taken.some(({ text }) => /^(?:△|triangle)/.test(text)))
        for (const { written } of triangles) declare(sketch, written);
    };
    parses.push({ value: [end - from, act], end });
  }
  return parses;
});
