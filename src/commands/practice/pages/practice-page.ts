// The page on which a pupil types each line and has it marked.
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { approximate } from '../../../expr/numeric.js';
import { print } from '../../../expr/print.js';
import { compilePage } from '../../../page/compile.js';
import { scriptJson } from '../../../page/embedded.js';
import { toMathml } from '../../../page/mathml.js';
import { lastSide } from '../../../spec/statements.js';
import { policyHash } from '../../../support/hashes.js';
import { readAsset } from '../../../support/package-files.js';
import { escapeHtml } from '../../../support/text.js';
import { posedIn } from '../../../tutor/mark-proof.js';
import { mapMaths } from '../../../tutor/problem/maths-in.js';
import type { PageData, PageProblem } from '../app/data.js';
import type { Exercise } from '../problems.js';
import { WORDS } from '../words.js';
import { workingOf } from '../working.js';
import { documentOf, figureOf, typeset, worded } from './html.js';

const gzipped = (text: string): string => gzipSync(text).toString('base64');

function problemOf(exercise: Exercise): PageProblem {
  const { text, lesson } = exercise;
  const proof = posedIn(lesson.spec, text);
  if (proof)
    return {
      question: `${escapeHtml(text)}${figureOf(exercise)}<p class=tip>${WORDS.withReasons}</p>`,
      proof,
      guide: [],
    };
  const task = exercise.task();
  const guide = (task?.kind === 'answer' ? workingOf(exercise.lesson) : []).map(({ title, lines }) => {
    const last = lines.at(-1) as (typeof lines)[number];
    const reaches = approximate(lastSide(last.maths));
    const line = lines.map(({ maths, continues }) => toMathml(maths, {}, continues ? '=' : undefined)).join('<br>');
    return { words: title, line, ...(Number.isFinite(reaches) && { reaches }) };
  });
  return { question: typeset(worded(exercise)), task: mapMaths(task, (maths) => ({ maths: print(maths) })), guide };
}

/** The lessons' pages, with the player that they share stored once, and the hashes that let it run. */
function packed(exercises: readonly Exercise[]): { lessons: string; allowed: string[] } {
  const pages = exercises.map(({ lesson }) => compilePage(lesson));
  const shared = new Map<string, number>();
  const split = pages.map((page) =>
    page.split(/(<style>.*?<\/style>|<script>.*?<\/script>)/s).map((part, at) => {
      if (at % 2 === 0) return part;
      if (!shared.has(part)) shared.set(part, shared.size);
      return shared.get(part);
    }),
  );
  const policies = pages.map((page) => /Content-Security-Policy" content="([^"]*)/.exec(page)?.[1] ?? '');
  return {
    lessons: gzipped(JSON.stringify({ shared: [...shared.keys()], pages: split })),
    allowed: [...new Set(policies.flatMap((policy) => policy.match(/'sha256-[^']+'/g) ?? []))],
  };
}

const DESK = `<section id=desk aria-labelledby=place hidden>
<h2 id=place tabindex=-1></h2><div id=question></div><ol id=lines class=marked></ol>
<div id=entry><div id=preview aria-hidden=true></div>
<div class=row><input id=line type=text aria-label="${WORDS.nextLine}" placeholder="${WORDS.placeholder}" aria-describedby=reply autocomplete=off autocapitalize=off autocorrect=off spellcheck=false enterkeyhint=go maxlength=300><button id=check class=main>${WORDS.check}</button></div>
<div id=keys role=group aria-label="${WORDS.keys}"></div></div>
<div id=reply role=status></div>
<div class="row tools"><button id=hint>${WORDS.hint}</button><button id=undo>${WORDS.undo}</button><button id=lesson>${WORDS.lesson}</button></div>
<nav aria-label="${WORDS.progress}"><button id=previous>${WORDS.previous}</button><div><small id=score></small><div role=progressbar aria-label="${WORDS.progress}" aria-valuemin=0><i></i></div></div><button id=next>${WORDS.next}</button></nav>
</section><dialog aria-label="${WORDS.lesson}"><button id=close>${WORDS.close}</button></dialog><p id=waiting>${WORDS.noScript}</p>`;

/** `before` is what the page shows above its problems, of which there may be none. */
export function practicePage(title: string, exercises: readonly Exercise[], before = ''): string {
  const style = readAsset('practice.css').trim();
  const head = `<main><h1>${escapeHtml(title)}</h1>${before}`;
  if (exercises.length === 0) return documentOf({ title, style, body: `${head}</main>` });
  const { lessons, allowed } = packed(exercises);
  const id = createHash('sha256')
    .update(JSON.stringify(exercises.map(({ text }) => text)))
    .digest('hex')
    .slice(0, 16);
  const data: PageData = { id, problems: exercises.map(problemOf), lessons };
  const body = `${head}${DESK}</main>\n<script type="application/json" id=practice>${scriptJson(data)}</script>`;
  const marker = readAsset(exercises.some(({ lesson }) => lesson.proof) ? 'practice-proofs.js' : 'practice.js');
  return documentOf({
    title,
    style,
    body: `${body}\n<script type="application/gzip" id=marker>${gzipped(marker)}</script>`,
    allowed: [...allowed, policyHash(marker)],
    script: readAsset('practice-loader.js').trim(),
  });
}
