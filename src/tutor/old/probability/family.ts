import { withNotice } from '../numbers/story.js';
import { withDigits } from '../reading/number-words.js';
import type { Request } from '../request.js';

const FAMILY =
  /^an? (?:family|couple) (?:has|have|plans to have) (\d) children\. ((?:what is|find) the probability [^.]+)$/;

/** Children, each as likely a girl as a boy, are coin tosses under other names. */
export function asCoins(request: Request): Request | undefined {
  const [, count, question = ''] = FAMILY.exec(withDigits(request.text.toLowerCase())) ?? [];
  if (!count || /head|tail|coin/.test(question)) return undefined;
  const asked = question
    .replace(/\bgirl/g, 'head')
    .replace(/\bboy/g, 'tail')
    .replace(/ (?:of the )?children\b/, '');
  return withNotice(
    { ...request, text: `a coin is tossed ${count} times. ${asked}` },
    'Each child is taken to be a girl or a boy with equal chances, like a coin: heads for a girl, tails for a boy.',
  );
}
