import { mergedMoves } from '../../catalogue/borrow.js';
import { checkLesson, type Lesson } from '../../spec/lesson.js';
import type { MathSpec, Step } from '../../spec/schema.js';
import { StepwiseError } from '../../support/errors.js';
import { DROP, type Edit, whole } from './edit.js';
import { spoken } from './thing.js';

const CARDINALS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');
const REMOVALS = [
  `${DROP} (?:the )?steps? ?(?:numbers? |no\\.? |#)?(?<numbers>.+)`,
  `${DROP} (?:the )?(?<numbers>.+?) steps?`,
  `(?:take|leave|cut) step (?<numbers>.+) out`,
  `${DROP} the (?<end>first|last|final) (?<count>\\w+) steps`,
  `${DROP} (?:the )?step (?:called |named |titled )?(?<title>.+)`,
  `${DROP} (?:the )?(?<title>.+?) step`,
].map((pattern) => whole(pattern));

function numberOf(word: string, total: number): number {
  if (/^(?:last|final)$/.test(word)) return total;
  if (/^(?:second[ -](?:to[ -])?last|penultimate)$/.test(word)) return total - 1;
  return (
    Math.max(CARDINALS.indexOf(word), ORDINALS.indexOf(word)) + 1 ||
    Number(/^(\d{1,3})(?:st|nd|rd|th)?$/.exec(word)?.[1])
  );
}

const span = (from: number, to: number): number[] =>
  to >= from ? Array.from({ length: to - from + 1 }, (_, at) => from + at) : [Number.NaN];

function stepsMeant(
  { numbers, end, count = '', title = '' }: Record<string, string | undefined>,
  steps: readonly Step[],
): number[] {
  const total = steps.length;
  if (end) return end === 'first' ? span(1, numberOf(count, total)) : span(total + 1 - numberOf(count, total), total);
  if (numbers) {
    return numbers.split(/,? (?:and|&) (?:the |step )?|, ?/).flatMap((item) => {
      const [from = '', to = from] = Number.isNaN(numberOf(item, total))
        ? item.split(/ ?[-–] ?| (?:to|through) /)
        : [item];
      return span(numberOf(from, total), numberOf(to, total));
    });
  }
  const bare = (words: string): string => spoken(words.replace(/["'“”‘’?]/g, ''));
  const titled = steps.flatMap(({ stepTitle }, at) => (bare(stepTitle) === bare(title) ? at + 1 : []));
  return titled.length === 1 ? titled : [Number.NaN];
}

/** "Remove step 2". */
export function readRemoval(request: string, { spec: { steps } }: Lesson): Edit | undefined {
  const numbers = REMOVALS.map((pattern) => pattern.exec(request.toLowerCase())?.groups)
    .filter((groups) => groups !== undefined)
    .map((groups) => stepsMeant(groups, steps))
    .find((found) => !found.some(Number.isNaN));
  if (!numbers) return undefined;
  return {
    isStructural: true,
    apply({ removed }) {
      const absent = numbers.find((number) => number < 1 || number > steps.length);
      if (absent !== undefined)
        throw new StepwiseError('bad-input', `There is no step ${absent}: the lesson has ${steps.length}.`);
      for (const number of numbers) removed.add(number - 1);
      if (removed.size === steps.length) throw new StepwiseError('bad-input', 'A lesson needs at least one step.');
      return `Removed ${numbers.map((number) => `step ${number}, "${steps[number - 1]?.stepTitle}"`).join(', and ')}.`;
    },
  };
}

/** The steps that stay, each opening on the same picture as it did before. */
function remaining({ spec, figure }: Lesson, removed: ReadonlySet<number>, keepsClaims: boolean): Step[] {
  const kept: Step[] = [];
  let skipped: Step[] = [];
  const claimsOf = (steps: readonly Step[]) => {
    const claims = steps.flatMap((step) => step.claims ?? []);
    return keepsClaims && claims.length > 0 ? { claims } : {};
  };
  for (const [at, step] of spec.steps.entries()) {
    if (removed.has(at)) {
      skipped.push(step);
      continue;
    }
    const run = [...skipped, step];
    const { show, hide, ...unstaged } = step;
    const isRestaged = skipped.some((each) => each.show ?? each.hide ?? each.only);
    kept.push({
      ...(isRestaged ? { ...unstaged, only: [...(figure?.steps[at]?.visible ?? [])] } : step),
      ...(skipped.some(({ move }) => move) && { move: mergedMoves(run) }),
      ...(skipped.some(({ set }) => set) && {
        set: Object.fromEntries(run.flatMap(({ set }) => Object.entries(set ?? {}))),
      }),
      ...claimsOf(run),
    });
    skipped = [];
  }
  const last = kept.pop() as Step;
  return [...kept, { ...last, ...claimsOf([last, ...skipped]) }];
}

/** A diagram that only a removed step showed would still have to be a line of the working. */
function withoutUnseenDiagrams(spec: MathSpec, { figure }: Lesson): MathSpec {
  if (!spec.scene || !figure) return spec;
  const mentioned = new Set(
    JSON.stringify([spec.steps, spec.goal, Object.values(spec.scene.objects)]).match(/[\p{L}\d_']+/gu),
  );
  const isStaged = spec.steps.some(({ show, only }) => show?.length || only?.length);
  const isUnseen = (name: string): boolean =>
    isStaged && !mentioned.has(name) && figure.shapes.some(({ object, panel }) => object === name && panel > 0);
  return {
    ...spec,
    scene: {
      ...spec.scene,
      objects: Object.fromEntries(Object.entries(spec.scene.objects).filter(([name]) => !isUnseen(name))),
    },
  };
}

/** The lesson less some steps. Their claims go too, unless the rest cannot be proved without them. */
export function withoutSteps(spec: MathSpec, removed: ReadonlySet<number>, changes: string[]): Lesson {
  const before = checkLesson(spec);
  const parts = spec.parts?.map((part) => ({
    ...part,
    from: part.from - [...removed].filter((at) => at < part.from).length,
  }));
  const shortened = (keepsClaims: boolean): Lesson =>
    checkLesson(
      withoutUnseenDiagrams(
        { ...spec, ...(parts && { parts }), steps: remaining(before, removed, keepsClaims) },
        before,
      ),
    );
  const lesson = shortened(false);
  if (lesson.report.status === before.report.status) return lesson;
  const fuller = shortened(true);
  if (fuller.report.status !== before.report.status) return lesson;
  changes.push('Its lines of working moved to the step beside it, as the rest depends on them.');
  return fuller;
}
