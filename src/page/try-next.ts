import { parse } from '../expr/parse.js';
import type { Lesson } from '../spec/checked.js';
import { ifReadable } from '../spec/faults.js';
import { checkLesson } from '../spec/lesson.js';
import { type TryNext, tryNextOf } from '../spec/try-next.js';
import { escapeHtml } from '../support/text.js';
import { answerHtml } from './answer.js';
import { toMathml } from './mathml.js';
import type { Prose } from './prose.js';
import { WORDS } from './words.js';

function problemHtml({ text, maths = {} }: TryNext): string {
  let rest = text;
  const typeset = Object.entries(maths).map(([written, plain]) => {
    const [at, expr] = [rest.indexOf(written), ifReadable(() => parse(plain))];
    if (at < 0 || !expr) return '';
    const words = rest.slice(0, at).replace(/\$$/, '');
    rest = rest.slice(at + written.length).replace(/^\$(?!\d)/, '');
    return escapeHtml(words) + toMathml(expr);
  });
  return typeset.join('') + escapeHtml(rest);
}

/** An answer is shown only if the kernel proves it, and is printed from the values that it proved. */
function provedAnswer(part: TryNext['answers'][number], prose: Prose): string | undefined {
  const spec = { conceptTitle: WORDS.tryNext, ...part, steps: [{ stepTitle: '', instruction: '' }] };
  const { report, answer } = ifReadable(() => checkLesson(spec)) ?? {};
  const own = report?.claims.filter(({ role }) => role === 'answer') ?? [];
  const isProved = own.length > 0 && own.every(({ status }) => status === 'proved');
  return isProved && answer?.printed ? answerHtml({ ...answer, text: '' }, prose).replace('<p></p>', '') : undefined;
}

/** The fresh problem under a lesson's result. */
export function writeTryNext({ spec }: Lesson, prose: Prose): string {
  const tryNext = tryNextOf(spec);
  if (!tryNext) return '';
  const answers = tryNext.answers.map((part) => provedAnswer(part, prose));
  const answer =
    answers.length > 0 && answers.every(Boolean)
      ? `<details><summary>${WORDS.showAnswer}</summary>${answers.join('; ')}</details>`
      : '';
  return `<div class=fresh><b>${WORDS.tryNext}</b><p>${problemHtml(tryNext)}</p>${answer}</div>`;
}
