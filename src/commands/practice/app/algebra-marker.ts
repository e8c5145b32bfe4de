// The marker of `stepwise mark`, for one problem of a page.
import { approximate } from '../../../expr/numeric.js';
import { parse } from '../../../expr/parse.js';
import { symbolsOf } from '../../../expr/walk.js';
import { toMathml } from '../../../page/mathml.js';
import { isStatement, lastSide } from '../../../spec/statements.js';
import { hintAt } from '../../../tutor/hint.js';
import { judgeWorking } from '../../../tutor/mark/run.js';
import { mathsIn } from '../../../tutor/problem/maths-in.js';
import type { Task } from '../../../tutor/problem/working.js';
import { parsed } from '../../../tutor/read/maths/source.js';
import { readLine } from '../../../tutor/read/working/line.js';
import { withoutRequest } from '../../../tutor/read/working/request.js';
import { tellMarking, typed } from '../../../tutor/tell/marking.js';
import { lineHtml, shownLine } from '../pages/marked-lines.js';
import type { Marker, PageProblem } from './data.js';

const read = (text: string) => ({ ...readLine(withoutRequest(text)), text });

export function algebraMarker({ task: stored, guide }: PageProblem): Marker {
  const task: Task = JSON.parse(JSON.stringify(stored), (_, value) =>
    typeof value?.maths === 'string' ? (parsed(value.maths) ?? parse(value.maths)) : value,
  );
  const maths = mathsIn(task);
  const letters = symbolsOf(...maths)
    .filter((name) => name.length === 1)
    .slice(0, 3);
  const isOrder = maths.some((each) => /[<>]/.test(typed(each)));
  const isCurved = maths.some((each) => /\^|sqrt|\|/.test(typed(each)));
  const keys = [
    ...(task.kind === 'answer' && letters.length === 0 ? ['x'] : letters),
    '=',
    '+',
    '−',
    '×',
    '/',
    '(',
    ')',
    '^',
  ];
  return {
    keys: [
      ...keys,
      ...(isOrder ? ['<', '>', '≤', '≥'] : []),
      ...(isCurved || task.kind === 'answer' ? ['√'] : []),
      ...(isCurved && task.kind === 'solve' ? ['±', ' or '] : []),
      ...(maths.some((each) => typed(each).includes('pi')) ? ['π'] : []),
    ],
    preview: (text) => (lineHtml(read(text)).startsWith('<') ? lineHtml(read(text)) : ''),
    mark(texts) {
      const written = texts.map(read);
      const judged = judgeWorking(task, written);
      const { status, lines } = tellMarking(texts, judged);
      return {
        status,
        lines: written.map((line, at) => shownLine(lines[at] as (typeof lines)[number], line, judged.lines[at] ?? [])),
      };
    },
    hint(texts) {
      const { ending, lines } = judgeWorking(task, texts.map(read));
      const { words, line } = hintAt(task, ending) ?? {};
      if (words)
        return { words, line: line && (line.kind === 'constant' && isStatement(line) ? typed(line) : toMathml(line)) };
      const reached = lines.flat().map((step) => (step.line ? approximate(lastSide(step.line)) : Number.NaN));
      const passed = guide.findLastIndex(({ reaches }) =>
        reached.some((value) => Math.abs(value - (reaches ?? Number.NaN)) < 1e-9),
      );
      return guide[passed + 1];
    },
  };
}
