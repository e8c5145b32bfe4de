import { spelledOut } from '../expr/names.js';
import { nearestColor } from './colors.js';
import { ANSWER_KINDS } from './schema.js';

type Fields = Record<string, unknown>;
type Mend = (value: unknown) => unknown;

export const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const asText: Mend = (value) => (typeof value === 'number' ? String(value) : value);
const asList: Mend = (value) => (typeof value === 'string' ? [value] : value);
const asColor: Mend = (value) => (typeof value === 'string' ? nearestColor(value) : value);
const asLines: Mend = (value) =>
  Array.isArray(value) && value.every((line) => typeof line === 'string') ? value.join('\n') : value;

const items =
  (mend: Mend): Mend =>
  (value) =>
    Array.isArray(value) ? value.map(mend) : value;

const asName: Mend = (value) => (typeof value === 'string' ? spelledOut(value) : value);
const asNames: Mend = (value) => items(asName)(asList(value));

/** Mends a map whose keys are names in the scene. */
const entries =
  (mend: Mend = (item) => item): Mend =>
  (value) => {
    if (!isRecord(value)) return value;
    const nameFor = (key: string): string => (Object.hasOwn(value, spelledOut(key)) ? key : spelledOut(key));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [nameFor(key), mend(item)]));
  };

/** Mends the named fields. A `null` in one of them means that it was left out. */
function fields(mends: Record<string, Mend>, optional = ''): Mend {
  const known = new Set([...Object.keys(mends), ...optional.split(' ')]);
  return (value) => {
    if (!isRecord(value)) return value;
    const kept = Object.entries(value).filter(([key, item]) => item !== null || !known.has(key));
    return Object.fromEntries(kept.map(([key, item]) => [key, Object.hasOwn(mends, key) ? mends[key]?.(item) : item]));
  };
}

const mendStep = fields(
  {
    show: asNames,
    hide: asNames,
    only: asNames,
    highlight: asNames,
    controls: asNames,
    move: entries(),
    set: entries(),
    claims: asList,
    task: fields(
      { answer: asText, equals: asText, options: items(fields({ text: asText }, 'feedback')) },
      'hint solves',
    ),
  },
  'visualFocus',
);

const mendAnswerFields = fields({ text: asText, values: (value) => items(asText)(asList(asText(value))) }, 'unit');

function inferredKind([first, second]: readonly unknown[]): string {
  if (first === undefined) return 'none';
  if (second !== undefined) return 'list';
  return first === 'all' ? 'all' : first === 'true' || first === 'false' ? 'boolean' : 'value';
}

/** An answer is checked by its values, so a kind that another program has its own word for can be inferred. */
const mendAnswer: Mend = (value) => {
  const answer = mendAnswerFields(value);
  if (!isRecord(answer) || !Array.isArray(answer.values)) return answer;
  const kind = ANSWER_KINDS.find((each) => each === answer.kind) ?? inferredKind(answer.values);
  return { ...answer, kind, text: answer.text || answer.values.join(', ') || 'No solution' };
};

const withObjects =
  (mend: Mend): Mend =>
  (scene) =>
    mend(isRecord(scene) && scene.params && !scene.objects ? { ...scene, objects: {} } : scene);

const mendSpec = fields(
  {
    goal: asList,
    assume: asList,
    notices: asList,
    given: asList,
    answer: mendAnswer,
    scene: withObjects(
      fields({
        params: entries(fields({}, 'step integer label unit')),
        objects: entries(
          fields(
            { is: asText, label: asText, color: asColor, drag: (value) => items(asName)(asName(value)) },
            'name fill stroke open ticks chevrons when key',
          ),
        ),
      }),
    ),
    steps: items(mendStep),
    visualSpec: fields({ elements: asList, interactions: asList, mathLogic: asLines }),
  },
  'formatVersion educationalGoal explanation source author problem theme',
);

/** Unknown fields have always been kept, so an older file may use these three names for notes of its own. */
function withNotesAside(spec: Fields): Fields {
  const { given, proof, figure, ...rest } = spec;
  const isTwoColumn =
    Array.isArray(proof) && (given !== undefined || proof.some((line) => isRecord(line) && 'from' in line));
  if (isTwoColumn || (given ?? proof ?? figure) === undefined) return spec;
  return { ...rest, notes: { ...(rest.notes !== undefined && { notes: rest.notes }), given, proof, figure } };
}

/** Puts the harmless variants that models and older files use into the schema's form. The input is not changed. */
export const migrate = (spec: Fields): unknown => mendSpec(withNotesAside(spec));
