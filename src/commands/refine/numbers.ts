import { clean } from '../../expr/numeric.js';
import type { SceneParam } from '../../spec/schema.js';
import { StepwiseError } from '../../support/errors.js';
import { type Edit, type NumberChange, type Subject, whole } from './edit.js';
import { givenCalled } from './givens.js';
import { type Named, NUMBER_WORDS, numberOf } from './places.js';
import { spoken } from './thing.js';

const NUMBER = String.raw`(?:\d+ \d+/\d+|\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?(?:/\d+)?|\.\d+|${NUMBER_WORDS.join('|')})`;
const SUFFIX = String.raw`(?: ?[%°]|[a-z](?:\^\d|[²³])?|'?s| ?(?!to\b|for\b|with\b|by\b|into\b|and\b|instead\b)[a-z/²³]+)`;
const AMOUNT = `(?:(?:minus|negative) |[-+] ?)?[$£€]?-?${NUMBER}${SUFFIX}?`;
const TURNS = ['first', 'second', 'third', 'fourth'];
const OLD = `(?:the |(?=every|both|all|each))?(?:(?<turn>${TURNS.join('|')}|last|every|both|each|all(?: the)?) )?(?:number |value )?(?<old>${AMOUNT})`;
const ASSIGNMENT = whole(
  `(?:(?:use|set|let|make|try|take|put|change|with|start with|start at|what if) )?(?:the |an? (?=\\w{3}))?(?:value of )?(?<name>.+?)(?: ?= ?| (?:to|be|is|of|were|was|equals?|equal to|should be|at) | )(?<value>${AMOUNT})`,
);
const VALUE_FIRST = whole(`use (?<value>${AMOUNT}) (?:for|as) (?:the )?(?<name>.+)`);
const REPLACEMENTS = [
  `(?:(?:change|replace|swap|switch|turn|make|increase|decrease|raise|lower) )?(?:(?:the )?[a-z ]+ from |from )?${OLD}(?: (?:to|with|for|by|into|becomes|should be) | ?(?:->|→) ?)(?:an? )?(?<fresh>${AMOUNT})`,
  `make ${OLD} (?:an? )?(?<fresh>${AMOUNT})`,
  `(?:use |try |make it )?(?<fresh>${AMOUNT}),? (?:instead of|in place of|rather than|not) ${OLD}`,
].map((pattern) => whole(pattern));

/** An amount as a plain number, and the unit or letter after it. */
function amountIn(text: string): { number: string; suffix: string } {
  const [, sign = '', digits = '', suffix = ''] = new RegExp(`^(.*?)(${NUMBER})(.*)$`, 'i').exec(text) ?? [];
  const plain = /\d/.test(digits) ? digits.replaceAll(',', '') : String(numberOf(digits));
  return {
    number: (/-|minus|negative/i.test(sign) ? '-' : '') + plain,
    suffix: suffix.trim().replace(/^degrees?$/i, '°'),
  };
}

const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-9;

/** A slider snaps to its stops, so the new value, and the old stops too, must be among them. */
function stepThrough(value: number, from: number, step: number): number | undefined {
  return [1, 2, 4, 5, 10, 20, 100, 1000]
    .map((parts) => clean(step / parts))
    .find((finer) => isWhole((value - from) / finer));
}

function setParam(name: string, written: string, sliderStep: number): Edit {
  return {
    apply({ spec }) {
      const param = spec.scene?.params?.[name] as SceneParam;
      const value = numberOf(written);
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

const renumber = (change: NumberChange): Edit => ({
  isStructural: true,
  apply: ({ numbers }) => void numbers.push(change),
});

function readReplacement(request: string, { figure, problemText }: Subject): Edit | undefined {
  const found = REPLACEMENTS.map((pattern) => pattern.exec(request)?.groups).find(Boolean);
  if (!found?.old || !found.fresh) return undefined;
  const [old, fresh, turn] = [amountIn(found.old), amountIn(found.fresh), found.turn?.toLowerCase()];
  const isEvery = turn !== undefined && turn !== 'last' && !TURNS.includes(turn);
  const suffix = isEvery ? old.suffix.replace(/^'?s$/, '') : old.suffix;
  // Another unit or letter is more than another number.
  if (fresh.suffix && suffix && fresh.suffix.replace(/s$/, '') !== suffix.replace(/s$/, '')) return undefined;
  if (fresh.suffix && !suffix && !problemText?.includes(fresh.suffix)) return undefined;
  if (problemText === undefined) {
    const [only, other] = (figure?.params ?? []).filter(({ value }) => value === numberOf(old.number));
    return only && !other ? setParam(only.name, fresh.number, only.step) : undefined;
  }
  const named: Named = {
    number: found.old.startsWith('+') ? `+${old.number}` : old.number,
    suffix: problemText.includes(suffix) ? suffix : undefined,
    turn: isEvery ? 'all' : turn === 'last' ? -1 : turn ? TURNS.indexOf(turn) + 1 : undefined,
  };
  return renumber({ old: named, fresh: fresh.number });
}

function readAssignment(request: string, { spec, figure, problemText }: Subject): Edit | undefined {
  const { name, value } = (VALUE_FIRST.exec(request) ?? ASSIGNMENT.exec(request))?.groups ?? {};
  if (!name || !value) return undefined;
  const { number, suffix } = amountIn(value);
  const given = problemText === undefined ? undefined : givenCalled(name, spec, problemText);
  if (given)
    return problemText?.includes(suffix) || suffix === '°' ? renumber({ old: given, fresh: number }) : undefined;
  // The tutor's handles only explore, so setting one would leave the problem as it is.
  const params = (figure?.params ?? []).filter((each) => !/^knob\d/.test(each.name));
  const words = spoken(name);
  const param =
    params.find((each) => each.name === name) ??
    params.find(
      (each) =>
        spoken(each.label) === words || words.replace(/^(?:side|leg|length|angle) /, '') === each.name.toLowerCase(),
    );
  return param && (!suffix || param.unit === suffix) ? setParam(param.name, number, param.step) : undefined;
}

/** "Use a = 5", or "change 11 to 15". */
export const readNumberEdit = (request: string, lesson: Subject): Edit | undefined =>
  readReplacement(request, lesson) ?? readAssignment(request, lesson);
