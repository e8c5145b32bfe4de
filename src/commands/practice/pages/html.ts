// What the pages of marking and practice share.

import { symbolsOf } from '../../../expr/walk.js';
import { toMathml } from '../../../page/mathml.js';
import { stepDrawing } from '../../../page/thumbnail.js';
import { policyHash } from '../../../support/hashes.js';
import { escapeHtml } from '../../../support/text.js';
import { isPlainlyOfFigure } from '../../../tutor/read/figures/cues.js';
import { runsIn } from '../../../tutor/read/runs.js';
import type { Exercise } from '../problems.js';
import { WORDS } from '../words.js';
import type { Row } from '../working.js';

/** In every file that `practice` and `mark` write, so that a later run may replace it. */
export const GENERATOR = 'stepwise-practice';

export const typeset = (text: string): string =>
  (isPlainlyOfFigure(text) ? [{ text, maths: undefined }] : runsIn(text))
    .map((run) => (run.maths ? toMathml(run.maths) : escapeHtml(run.text).replaceAll('\n', '<br>')))
    .join('');

/** The problem, after a verb if it is bare maths. */
export function worded({ text, task }: Exercise): string {
  const own = /\p{L}{3}/u.test(text.replace(/sqrt|cbrt|abs|sin|cos|tan|frac/g, '')) ? undefined : task();
  if (!own || own.kind === 'answer') return text;
  return `${WORDS.instructions[own.kind === 'rewrite' && symbolsOf(own.expression).length === 0 ? 'calculate' : own.kind]} ${text}`;
}

export const rowsHtml = (rows: readonly Row[]): string =>
  `<ol class=steps>${rows
    .map(({ title, lines }) => {
      const maths = lines.map(
        ({ maths, continues, words }) =>
          `<p>${words ? escapeHtml(words) : toMathml(maths, {}, continues ? '=' : undefined)}</p>`,
      );
      return `<li><div>${maths.join('')}</div><small>${escapeHtml(title)}</small></li>`;
    })
    .join('')}</ol>`;

/** The figure of a proof, with only what is given marked on it. */
export const figureOf = ({ lesson }: Pick<Exercise, 'lesson'>): string =>
  lesson.proof ? `<figure>${stepDrawing(lesson, 0, [240, 190])}</figure>` : '';

export const answerOf = ({ lesson: { spec } }: Exercise): string => (spec.answer ? typeset(spec.answer.text) : '');

interface Parts {
  readonly title: string;
  readonly style: string;
  readonly body: string;
  readonly script?: string;
  /** The hashes of what else it runs, the lessons inside it included: a frame is held to its parent's policy. */
  readonly allowed?: readonly string[];
}

/** One file that asks the network for nothing. */
export function documentOf({ title, style, body, script, allowed = [] }: Parts): string {
  const sources = (own: string | undefined): string =>
    [...(own ? [policyHash(own)] : []), ...allowed].join(' ') || "'none'";
  const policy = `default-src 'none';script-src ${sources(script)};style-src ${sources(style)};img-src data:;base-uri 'none';form-action 'none'`;
  return [
    '<!DOCTYPE html>',
    `<html lang="en"><head><meta charset="utf-8"><meta name="generator" content="${GENERATOR}">`,
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width,initial-scale=1"><link rel=icon href="data:,">',
    `<title>${escapeHtml(title)}</title><style>${style}</style></head><body>`,
    body,
    `${script ? `<script>${script}</script>` : ''}</body></html>\n`,
  ].join('\n');
}
