import { parse } from '../expr/parse.js';
import { checkLesson } from '../spec/lesson.js';
import { plainText } from '../spec/markup.js';
import type { Step as LessonStep, MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import { enforceLimit } from '../support/limits.js';
import { cleanText } from '../support/text.js';
import { type CheckOptions, type DerivationClaim, examineDerivation } from './check.js';
import { describeDerivation } from './describe.js';
import type { DerivationSpec, Shown } from './lesson-check.js';
import { nameForPeople, type Picture, pictureOf } from './lesson-picture.js';
import type { Calculation, Step } from './model.js';
import { inBasicFunctions } from './obligations/meaning.js';

type Page = LessonStep & { readonly shows: Shown };

const SPREADS = [0.5, 0.1, 0.01];
const MOST_PICTURES = 6;
const MOST_STEP_PAGES = 60;

const titleOf = (name: string): string =>
  name
    .replace(/[_-]+/g, ' ')
    .trim()
    .replace(/^./, (letter) => letter.toUpperCase()) || 'Derivation';

function instructionFor(step: Step, { oneWay }: DerivationClaim): string {
  if (step.suffix)
    return `The law holds in any one case. Mark each symbol of this case with the subscript ${plainText(step.suffix.slice(1))}.`;
  if (step.using) return 'Substitute the second equation into the first.';
  if (/diff *\(/.test(step.result.text) && !/diff *\(/.test(step.source.text)) return 'Differentiate both sides.';
  return oneWay ? 'This follows from the line before, but does not give it back.' : 'Rearrange the equation.';
}

function drawn(
  calculation: Calculation,
  { conditions }: DerivationClaim,
  assumed: readonly string[],
  id: number,
): Picture | undefined {
  const formula = inBasicFunctions(calculation.formula.expr);
  const bounds = [...conditions, ...assumed]
    .filter((text) => !text.includes(','))
    .map((text) => parse(text, { words: true }));
  for (const spread of SPREADS) {
    const picture = pictureOf(calculation, formula, bounds, spread, id);
    if (picture && isSound(picture)) return picture;
  }
  return undefined;
}

/** Whether the figure is proved to be defined wherever its sliders go. */
function isSound({ params, objects, live }: Picture): boolean {
  const steps = [{ stepTitle: 'Trial', instruction: `{${live}}` }];
  try {
    return checkLesson({ conceptTitle: 'Trial', scene: { params, objects }, steps }).report.claims.every(
      ({ status }) => status === 'proved',
    );
  } catch (error) {
    if (error instanceof StepwiseError) return false;
    throw error;
  }
}

function calculationPage(
  { name, values, target, formula }: Calculation,
  index: number,
  picture: Picture | undefined,
): Page {
  const inputs = [...values]
    .filter(([input]) => formula.text.includes(input))
    .map(([input, value]) => `${nameForPeople(input)} = ${value.toNumber()}`);
  const start = inputs.length > 0 ? `Put in ${plainText(inputs.join(', '))}.` : 'Work out the number.';
  const [result, along] = [target.name, picture?.along ?? ''].map(nameForPeople).map(plainText);
  const explore = picture
    ? ` Then move the sliders: the [curve](curve${index}) shows how ${result} depends on ${along}, and it is [now](result${index}) {${picture.live}}.`
    : '';
  return {
    stepTitle: titleOf(name),
    instruction: start + explore,
    only: Object.keys(picture?.objects ?? {}),
    shows: { calculation: index - 1 },
  };
}

/**
 * A step-by-step lesson on a derivation. It holds the YAML and no status, so `checkDerivationLesson` proves it afresh.
 * Throws `refuted` or `malformed` with the report.
 */
export function derivationSpec(text: string, options: CheckOptions = {}): MathSpec {
  const { report, derivation } = examineDerivation(text, options);
  if (!derivation || report.status === 'refuted' || report.status === 'malformed') {
    throw new StepwiseError(report.status === 'refuted' ? 'refuted' : 'malformed', describeDerivation(report), {
      report,
    });
  }
  const { axioms, theorems, calculations } = derivation;
  const claimsOf = (kind: string) => report.claims.filter((claim) => claim.kind === kind);
  const steps = theorems.flatMap((theorem) => theorem.steps.flatMap((step) => (step ? { step, theorem } : [])));
  const stepClaims = claimsOf('step');
  const perPage = Math.ceil(steps.length / MOST_STEP_PAGES);
  const stepPages = steps.flatMap(({ step, theorem }, at): Page | [] => {
    const claim = stepClaims[at];
    if (!claim || at % perPage !== 0) return [];

    const place = theorem.steps.length > 1 ? ` (${theorem.steps.indexOf(step) + 1} of ${theorem.steps.length})` : '';
    const instruction = perPage > 1 ? 'Each line follows from the one before.' : instructionFor(step, claim);
    return { stepTitle: titleOf(theorem.name) + place, instruction, shows: { steps: [at, at + perPage] } };
  });
  const assumed = derivation.assume.map((formula) => formula.text);
  const pictures = claimsOf('calculation').map((claim, at) => {
    const calculation = calculations[at];
    return calculation && at < MOST_PICTURES ? drawn(calculation, claim, assumed, at + 1) : undefined;
  });
  const opening = pictures.findLast((picture) => picture !== undefined);
  const pages: Page[] = [
    {
      stepTitle: 'What is given',
      instruction: `${axioms.length === 1 ? 'This equation is' : 'These equations are'} taken for granted. All that follows is proved from ${axioms.length === 1 ? 'it' : 'them'}.${opening ? ' The graph shows where we are heading.' : ''}`,
      only: Object.keys(opening?.objects ?? {}),
      shows: { axioms: true },
    },
    ...stepPages,
    ...calculations.map((calculation, at) => calculationPage(calculation, at + 1, pictures[at])),
  ];
  enforceLimit('steps', pages.length);
  const parts = pictures.flatMap((picture) => picture ?? []);
  const spec: DerivationSpec = {
    formatVersion: 1,
    conceptTitle: titleOf(theorems.at(-1)?.name ?? calculations[0]?.name ?? axioms[0]?.name ?? ''),
    author: 'derivation',
    derivation: { yaml: cleanText(text), shows: pages.map(({ shows }) => shows) },
    ...(opening && {
      scene: {
        params: Object.fromEntries(parts.flatMap(({ params }) => Object.entries(params))),
        objects: Object.fromEntries(parts.flatMap(({ objects }) => Object.entries(objects))),
      },
    }),
    steps: pages.map(({ shows, only, ...step }) => (opening && only ? { ...step, only } : step)),
  };
  return spec;
}
