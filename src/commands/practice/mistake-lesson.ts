// "What went wrong?" as a lesson: the problem's own, with the mistake shown first.
import { relation } from '../../expr/build.js';
import { print } from '../../expr/print.js';
import { substitute, symbolsOf } from '../../expr/walk.js';
import type { MathSpec, Step } from '../../spec/schema.js';
import { isStatement, lastSide } from '../../spec/statements.js';
import type { Judgement } from '../../tutor/mark/judgement.js';
import { markWorking } from '../../tutor/mark.js';
import { CAPTIONS, REST } from '../../tutor/tell/english/marking/verdicts.js';
import { tell } from '../../tutor/tell/lesson.js';
import { tryNextAfter } from '../../tutor/try-next.js';
import { solvedOrNot } from '../../tutor/vary.js';
import { firstMistake, pictureOf, problemOf, requestFrom } from './mistake.js';
import { provedLesson } from './problems.js';

/** That the wrong line is wrong, as a claim for the kernel. */
function refutation({ line, diagnosis: { above, witness } = {} }: Judgement): string[] {
  const failing = above && isStatement(above) ? (witness?.holdsIn === 'above' ? line : above) : undefined;
  const sides =
    failing?.kind === 'relation' && failing.ops.join() === '='
      ? failing.sides
      : above && line && !isStatement(above)
        ? [above, lastSide(line)]
        : [];
  const values = new Map([...(witness?.values ?? [])].map(([name, value]) => [name, { ...value, parens: true }]));
  const [left, right] = sides.map((side) => substitute(side, values));
  return left && right && symbolsOf(left, right).length === 0 ? [print(relation(left, '!=', right))] : [];
}

function withStep(spec: MathSpec, step: Step, picture: string | undefined): MathSpec {
  const [first, second, ...rest] = spec.steps as [Step, ...Step[]];
  const scene = picture ? { ...spec.scene, objects: { ...spec.scene?.objects, mistake: picture } } : spec.scene;
  const next = second && picture ? [{ ...second, only: second.only ?? first.only ?? [] }] : second ? [second] : [];
  return {
    ...spec,
    ...(scene && { scene }),
    steps: [first, { ...step, ...(picture && { only: ['mistake'] }) }, ...next, ...rest],
  };
}

/** Undefined if the text holds no working that can be marked, or no problem that the tutor solves. */
export function mistakeLesson(text: string): MathSpec | undefined {
  const marked = markWorking(text);
  const { status, lines } = marked.marking;
  const wrong = lines.find(({ verdict }) => verdict === 'wrong');
  if (marked.lesson) {
    const said = wrong ? `${CAPTIONS.wrongLine(wrong.text)} ${wrong.slip?.message ?? wrong.note}` : CAPTIONS.allRight;
    return status === 'unread' || lines.length === marked.givens
      ? undefined
      : { ...marked.lesson, notices: [...(marked.lesson.notices ?? []), said] };
  }
  const mistake = firstMistake(marked);
  const above = mistake?.diagnosis?.above;
  const requests = [problemOf(marked), above && requestFrom(above, marked)];
  const solved = requests.map((request) => (request ? solvedOrNot(request) : undefined)).find(Boolean);
  if (!solved || status === 'unread' || marked.judged.lines.flat().length === 0) return undefined;
  const spec = { ...tell(solved.problem, solved.parts), ...tryNextAfter(solved) };
  const noticing = (notice: string): MathSpec => ({ ...spec, notices: [...(spec.notices ?? []), notice] });
  if (!mistake || !wrong)
    return noticing(
      [CAPTIONS.allRight, REST[marked.judged.ending.rest ?? 'answer']].slice(0, status === 'right' ? 1 : 2).join(' '),
    );
  const said = wrong.slip?.message ?? wrong.note ?? '';
  const picture = pictureOf(mistake);
  const step = {
    stepTitle: CAPTIONS.title,
    instruction: said,
    claims: [...refutation(mistake), ...(picture?.claims ?? [])],
  };
  const told = lines.length > 1 ? noticing(CAPTIONS.wrongLine(wrong.text)) : spec;
  // Words that quote a false line can cost a lesson its badge, so each plainer telling is tried in turn.
  const tellings = spec.parts
    ? []
    : [withStep(told, step, picture?.is), withStep(spec, step, picture?.is), withStep(spec, step, undefined)];
  return tellings.find((each) => provedLesson(() => each)) ?? noticing(said);
}
