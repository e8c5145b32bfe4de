import { Script } from 'node:vm';
import type { MathSpec } from '../../spec/schema.js';
import { messageOf, StepwiseError } from '../../support/errors.js';
import { converse, MOST_REPAIRS, type Review } from '../converse.js';
import { asData, DATA_RULE, type Part } from '../question.js';
import { type ModelOptions, serviceFor } from '../settings.js';
import { lessonParts } from './drafts.js';

const RULES = `Reply with one complete HTML document, from <!doctype html> to </html>, and nothing else.
- It runs in a sandboxed frame with no network and no storage. Put all CSS and JavaScript inline. Use no library, web
  font, remote picture, eval, alert or localStorage. Draw with SVG or canvas, and write formulas in MathML or Unicode.
- Show one step at a time, with buttons named "Previous" and "Next" and the step's number.
- Keep one figure through the steps, with something to drag or slide that also works by keyboard.
- Keep text and figure in view together from 360 px wide, and let no labels overlap.
${DATA_RULE}`;

const WRITE = `You turn the plan of a mathematics lesson for grades 6 to 10 into an interactive visual proof.\n${RULES}`;
const REVISE = `You are given the page of a mathematics lesson, and a teacher's feedback on it. Make the change to the page
that the feedback describes. If it is not a change to this page, reply only "REFUSAL:" and the reason.\n${RULES}`;

const LONGEST_PAGE = 1_000_000;
const REMOTE =
  /<(?:script|link|img|iframe|video|audio|source)\b[^<>]{0,500}?\b(?:src|href)\s*=\s*["']?(?!data:|#)[\w/.][^\s"'>]*|(?:@import\s*|url\(\s*|\bfrom\s+)["']?https?:\/\/[^\s"')]*/i;

/** Classic scripts are compiled to find syntax errors, and never run. */
function scriptFaults(html: string): string[] {
  return [...html.matchAll(/<script\b([^<>]*)>([\s\S]*?)(?:<\/script|$)/gi)].flatMap(
    ([, attributes = '', code = '']) => {
      if (/\btype\s*=\s*["']?(?!text\/javascript)\w/i.test(attributes)) return [];
      try {
        new Script(code);
        return [];
      } catch (error) {
        return [`A script has a syntax error: ${messageOf(error)}.`];
      }
    },
  );
}

function reviewPage(reply: string, name: string): Review<string> {
  const refusal = /^\s*REFUSAL:(.*)/.exec(reply)?.[1];
  if (refusal !== undefined) throw new StepwiseError('declined', `${name} declined: ${refusal.trim().slice(0, 300)}`);
  const start = reply.search(/<!doctype html|<html\b/i);
  const html = start < 0 ? undefined : /^.*<\/html\s*>/is.exec(reply.slice(start))?.[0];
  if (!html) return { faults: 'The reply is not a complete HTML document, from <!doctype html> to </html>.' };
  const canStep = [/<button\b|type=["']?button/i, /<script\b/i, /\bnext/i, /\b(?:prev|back(?!ground))/i].every((sign) =>
    sign.test(html),
  );
  const remote = REMOTE.exec(html)?.[0];
  const faults = [
    ...(canStep ? [] : ['The page has no step navigation: it needs working "Previous" and "Next" buttons.']),
    ...(remote ? [`The page asks for another file, which will be blocked: ${remote.slice(0, 200)}`] : []),
    ...scriptFaults(html),
  ];
  return faults.length > 0 ? { faults: faults.join('\n') } : { value: html };
}

async function pageFrom(
  instructions: string,
  parts: readonly Part[],
  stage: string,
  options: ModelOptions,
): Promise<string> {
  const question = { role: 'strong', instructions, parts, format: 'text' } as const;
  return (
    await converse(
      {
        question,
        stage,
        product: 'page',
        mostRepairs: MOST_REPAIRS,
        reviewer: () => (reply) => reviewPage(reply, serviceFor(options).name),
      },
      options,
    )
  ).value;
}

/** A whole page written by the model. Its form is checked, but not its maths. */
export const writeFreeform = (spec: MathSpec, options: ModelOptions = {}): Promise<string> =>
  pageFrom(WRITE, lessonParts(spec, 'the plan'), 'Writing the page', options);

export async function reviseFreeform(code: string, feedback: string, options: ModelOptions = {}): Promise<string> {
  if (code.length > LONGEST_PAGE) {
    throw new StepwiseError(
      'limit-exceeded',
      'The page is past the limit of 1,000,000 characters for a model to rewrite.',
    );
  }
  return pageFrom(REVISE, [asData('the page', code), asData('the feedback', feedback)], 'Revising the page', options);
}
