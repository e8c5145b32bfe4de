import { parse } from '../expr/parse.js';
import { pretty } from '../expr/print.js';
import { ifReadable } from '../spec/faults.js';
import { replaceMaths } from '../spec/markup.js';
import { escapeHtml } from '../support/text.js';
import { withRaised } from './raised.js';

// Without a letter it may be two prices.
const readable = (source: string): string | undefined =>
  /[\p{L}^]/u.test(source) ? ifReadable(() => pretty(parse(source))) : undefined;

/** A title as HTML text. It also names the browser tab, so its `$…$` becomes Unicode and not MathML. */
export const heading = (title: string): string => escapeHtml(withRaised(replaceMaths(title, readable)));
