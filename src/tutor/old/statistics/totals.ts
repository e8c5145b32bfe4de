import { num } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import type { MathSpec } from '../../../spec/schema.js';
import { teachCalculation } from '../numbers/arithmetic.js';
import { minus, over, plus, times } from '../numbers/numerals.js';
import { pattern, stem, withNotice } from '../numbers/story.js';
import { numeralFrom, ORDINAL, positionFrom } from '../reading/lists.js';
import { countFrom, NUMBER_WORD } from '../reading/number-words.js';
import { shortUnit, UNIT } from '../reading/units.js';
import { NUMBER } from '../reading/words.js';
import type { Request } from '../request.js';

const MEAN = '(?:mean|average)';
const SUM = '(?:sum|total)';
const COUNT = `(?:\\d{1,6}|${NUMBER_WORD})`;
const DATA = '(?:numbers|values|observations|scores|marks)';
const ONE = '(?:number|value|observation|score|mark)';
const ASK = '(?:what is|find|work out|calculate) (?:the|their)';
const OF_THEM = `(?: of (?:all )?(?:the|these) ${DATA})?`;
const OPENING = `^(?:if )?the (?:(?<mean>${MEAN})|${SUM}) of (?<count>${COUNT}) ${DATA} is (?<known>${NUMBER})[.,] `;
const CHANGE = `(?:if |when )?(?:(?:an?|the|another|one) )?(?:(?<place>${ORDINAL}) )?${ONE},? (?<item>${NUMBER}),? is (?:(?<added>added|included)|removed|excluded)[.,] ${ASK} (?:new ${MEAN})`;
/** The mean age of two groups is that of their members, who are not counted. */
const GROUPS =
  '(?:groups|classes|teams|sections|families|schools|sets|pairs|couples|batches|dozen|hundred|thousand|million)';
const OF_GROUP = `^the ${MEAN} (age|height|weight|mass|score|mark) of (${COUNT}) (?!${GROUPS} )[a-z]+ is (${NUMBER})(?: ?(${UNIT}))?[.,] ${ASK} ${SUM} (?:of their )?([a-z]+)$`;
const TOTAL = 'The total is the number of values times their mean.';

/** A mean and a total, one from the other, and the mean after one value joins or leaves. */
export function teachFromTotal(request: Request): MathSpec | undefined {
  const [, what = '', size, mean, unit, asked = ''] = pattern(OF_GROUP).exec(request.text.toLowerCase()) ?? [];
  const each = numeralFrom(mean)?.written;
  if (each && size && stem(what) === stem(asked))
    return teachCalculation(withNotice(request, TOTAL), times(num(countFrom(size)), each), unit && shortUnit(unit));
  const found = pattern(`${OPENING}(?:${ASK} (?:(?<asksMean>${MEAN})|${SUM})${OF_THEM}|${CHANGE})$`).exec(
    request.text.toLowerCase(),
  )?.groups;
  const [known, item] = [found?.known, found?.item].map((text) => numeralFrom(text)?.written);
  const count = countFrom(found?.count ?? '0');
  if (!found || !known || count < 2) return undefined;
  const teach = (expr: Expr, why: string): MathSpec | undefined => teachCalculation(withNotice(request, why), expr);
  if (!found.mean)
    return found.asksMean
      ? teach(over(known, num(count)), 'The mean is the total divided by the number of values.')
      : undefined;
  const total = times(num(count), known);
  if (!item) return found.asksMean ? undefined : teach(total, TOTAL);
  if (found.place && (!found.added || positionFrom(found.place) !== count + 1)) return undefined;
  const now = count + (found.added ? 1 : -1);
  return teach(
    over((found.added ? plus : minus)(total, item), num(now)),
    `The old total is the number of values times their mean. ${found.added ? 'Add' : 'Take off'} the one value, then divide by the ${now} that there are now.`,
  );
}
