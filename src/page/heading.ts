import { parse } from '../expr/parse.js';
import { pretty } from '../expr/print.js';
import { replaceMaths } from '../spec/markup.js';
import { StepwiseError } from '../support/errors.js';
import { escapeHtml } from '../support/text.js';

function readable(source: string): string | undefined {
  // Without a letter it may be two prices.
  if (!/[\p{L}^]/u.test(source)) return undefined;
  try {
    return pretty(parse(source));
  } catch (error) {
    if (error instanceof StepwiseError) return undefined;
    throw error;
  }
}

/** A title as HTML text. It also names the browser tab, so its `$…$` becomes Unicode and not MathML. */
export const heading = (title: string): string => escapeHtml(replaceMaths(title, readable));
