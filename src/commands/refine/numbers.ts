import type { Lesson } from '../../spec/lesson.js';
import type { MathSpec, SceneParam } from '../../spec/schema.js';
import { StepwiseError } from '../../support/errors.js';
import { type Edit, whole } from './edit.js';
import { spoken } from './things.js';

const NUMBER = '-?(?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:/\\d+)?';
const ASSIGNMENT = whole(
  `(?:(?:use|set|let|make|try|take|put|change|with|start with|start at|what if) )?(?:the )?(?:value of )?(?<name>.+?)(?: ?= ?| (?:to|be|is|equals?|equal to|should be|at) | )(?<value>${NUMBER})(?<unit> ?(?:°|degrees))?`,
);
const VALUE_FIRST = whole(`use (?<value>${NUMBER}) (?:for|as) (?:the )?(?<name>.+)`);
const REPLACEMENTS = [
  `(?:change|replace|swap) (?:the )?(?<old>${NUMBER})%? (?:to|with|for|by|into) (?<fresh>${NUMBER})%?`,
  `(?:use |try )?(?<fresh>${NUMBER})%? (?:instead of|in place of|rather than) (?:the )?(?<old>${NUMBER})%?`,
].map((pattern) => whole(pattern));

const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-9;

function numberIn(text: string): number {
  const [top = 0, bottom = 1] = text.split('/').map(Number);
  return top / bottom;
}

/** A slider snaps to its stops, so the new value, and the old stops too, must be among them. */
function stepThrough(value: number, from: number, step: number): number | undefined {
  return [1, 2, 4, 5, 10, 20, 100, 1000]
    .map((parts) => Number((step / parts).toPrecision(12)))
    .find((finer) => isWhole((value - from) / finer));
}

function setParam(name: string, written: string, sliderStep: number): Edit {
  return {
    apply({ spec }) {
      const param = spec.scene?.params?.[name] as SceneParam;
      const value = numberIn(written);
      const step = stepThrough(value, param.min, sliderStep);
      if ((param.integer && !Number.isInteger(value)) || step === undefined) {
        const need = param.integer ? 'a whole number' : 'a number with few decimals';
        throw new StepwiseError('bad-input', `Nothing was changed: ${name} must be ${need}, and ${written} is not.`);
      }
      const isOutside = value < param.min || value > param.max;
      if (isOutside || step !== sliderStep) param.step = step;
      Object.assign(param, { value, min: Math.min(param.min, value), max: Math.max(param.max, value) });
      const opening = spec.steps[0]?.set;
      if (opening && Object.hasOwn(opening, name)) opening[name] = value;
      const resets = spec.steps.findIndex(({ set }) => set && Object.hasOwn(set, name) && set[name] !== value);
      const widened = isOutside ? `, and its range is now ${param.min} to ${param.max}` : '';
      return `${name} starts at ${value}${widened}.${resets < 0 ? '' : ` Step ${resets + 1} still sets its own value.`}`;
    },
  };
}

const problemText = ({ author, source }: MathSpec): string | undefined =>
  author === 'builtin' && source?.mode === 'Text' ? source.data : undefined;

/** The tutor's lessons have their numbers in every line, so the changed problem is taught afresh. */
function reteach(lesson: Lesson, place: RegExp, fresh: string): Edit | undefined {
  if (problemText(lesson.spec)?.match(place)?.length !== 1) return undefined;
  return {
    isStructural: true,
    scope: 'problem',
    async apply(draft) {
      const { theme, source } = draft.spec;
      if (source?.data.match(place)?.length !== 1)
        throw new StepwiseError('declined', 'Nothing was changed, as it is not clear which number is meant.');
      // Brackets keep x^2 from becoming x^1/2, and 3^2 from becoming -3^2.
      const data = source.data.replace(place, (old, at: number) => {
        const isAlone =
          /(?:^|[=:,]|[a-z]{2})\s*$/i.test(source.data.slice(0, at)) &&
          /^(?:[\s,.?%]|$)(?!\s*[\^²³])/.test(source.data.slice(at + old.length));
        return /[-/]/.test(fresh) && !isAlone ? `(${fresh})` : fresh;
      });
      draft.spec = {
        ...(await import('../../tutor/teach.js')).teach(data),
        source: { mode: 'Text', data },
        ...(theme && { theme }),
      };
      return `The problem is now: ${data}`;
    },
  };
}

const escaped = (text: string): string => text.replace(/[^\w\s]/g, '\\$&');

/** "Use a = 5", or "change 11 to 15". */
export function readNumberEdit(request: string, lesson: Lesson): Edit | undefined {
  const params = lesson.figure?.params ?? [];
  const { old, fresh } = REPLACEMENTS.map((pattern) => pattern.exec(request)?.groups).find(Boolean) ?? {};
  if (old && fresh) {
    if (problemText(lesson.spec))
      return reteach(lesson, new RegExp(`(?<![\\d.]|\\d,)${escaped(old)}(?!\\d|[.,]\\d)`, 'g'), fresh);
    const [only, other] = params.filter(({ value }) => value === numberIn(old));
    return only && !other ? setParam(only.name, fresh, only.step) : undefined;
  }
  const { name, value, unit } = (VALUE_FIRST.exec(request) ?? ASSIGNMENT.exec(request))?.groups ?? {};
  if (!name || !value) return undefined;
  // In "2x + r = 3" the 3 is not the value of r.
  const given = new RegExp(
    `(?<=(?:^|[a-z]{2} |[,;] ?)${escaped(name)}(?: ?= ?| is | of | ))${NUMBER}(?=$|[,.;?°](?!\\d)| [a-z]{2}| m\\b)`,
    'g',
  );
  const inProblem = reteach(lesson, given, value);
  if (inProblem) return inProblem;
  const words = spoken(name);
  const param =
    params.find((each) => each.name === name) ??
    params.find(
      (each) =>
        spoken(each.label) === words || words.replace(/^(?:side|leg|length|angle) /, '') === each.name.toLowerCase(),
    );
  return param && (!unit || param.unit === '°') ? setParam(param.name, value, param.step) : undefined;
}
