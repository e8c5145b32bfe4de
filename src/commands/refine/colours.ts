import { NEAREST_COLOR } from '../../spec/colors.js';
import type { Color } from '../../spec/figure.js';
import type { Lesson } from '../../spec/lesson.js';
import { COLORS, type MathSpec } from '../../spec/schema.js';
import { StepwiseError } from '../../support/errors.js';
import { type Edit, whole } from './edit.js';
import type { Thing } from './thing.js';
import { thingsCalled, thingsIn } from './things.js';

const COLOR = `(?<color>${[...COLORS, ...NEAREST_COLOR.keys()].join('|')})(?: colou?r)?`;
const PHRASINGS = [
  `(?:change|set|switch|make) (?:the )?colou?r of (?<things>.+?) (?:to |into )?${COLOR}`,
  `(?:change|set|switch|make) (?<things>.+?)(?:'s|'|’s)? colou?r (?:to )?${COLOR}`,
  `(?:make|colou?r|recolou?r|paint|turn|draw|shade|fill|show|change|set|switch|have) (?<things>.+?) (?:in |to |into |with |be |to be )?${COLOR}`,
  `use ${COLOR} (?:for|on) (?<things>.+)`,
  `(?<things>.+?)(?::| should be| must be| needs to be| to be| be| in| to)? ${COLOR}`,
  `(?:use )?(?:an? )?${COLOR} (?:for )?(?<things>.+)`,
].map((pattern) => whole(pattern));

export const asksForColour = (request: string): boolean => PHRASINGS.some((phrasing) => phrasing.test(request));

const called = ({ style, name, color, kinds }: Thing): string =>
  style.name ?? (color && /\d$/.test(name) ? `the ${color} ${kinds.at(-1)}` : name);

function chosen(phrase: string, things: readonly Thing[]): Thing[] | undefined {
  const entire = thingsCalled(phrase, things);
  const groups =
    entire.found.length > 0 ? [entire] : phrase.split(/,? and |, /).map((part) => thingsCalled(part, things));
  return groups.every(({ found }) => found.length > 0) ? groups.flatMap(({ found }) => found) : undefined;
}

/** "The square" does not say which, unless they are all drawn alike. */
function refuseIfUnclear(phrase: string, things: readonly Thing[]): void {
  for (const part of phrase.split(/,? and |, /)) {
    const { found, isPlural } = thingsCalled(part, things);
    // Each step has a diagram of its own, but to the reader they are one.
    if (isPlural || new Set(found.filter(({ keys }) => !keys).map(({ color }) => color)).size <= 1) continue;
    throw new StepwiseError(
      'declined',
      `Nothing was changed, as "${part}" could be any of: ${[...new Set(found.map(called))].join(', ')}.`,
      {
        notUnderstood: [part],
        hint: 'Name one of them, or say "all".',
      },
    );
  }
}

/** Words such as "the blue square" must go on being true. */
function renameColour(spec: MathSpec, { name, color: old }: Thing, color: Color, isOnlyOne: boolean): void {
  if (!old) return;
  const swap = (text: string): string =>
    text.replace(new RegExp(`\\b${old}\\b`, 'gi'), (word) =>
      /^[A-Z]/.test(word) ? color.replace(/^./, (first) => first.toUpperCase()) : color,
    );
  const inLinks = (text: string): string =>
    text.replace(/\[[^[\]]*\](?=\(([^()]*)\))/g, (words, object) => (object === name ? swap(words) : words));
  const reword = isOnlyOne ? swap : inLinks;
  const object = spec.scene?.objects[name];
  if (typeof object === 'object' && object.name) object.name = swap(object.name);
  for (const step of spec.steps) {
    step.instruction = reword(step.instruction);
    if (step.visualFocus) step.visualFocus = reword(step.visualFocus);
    if (step.task) step.task.prompt = reword(step.task.prompt);
    if (step.task?.hint) step.task.hint = reword(step.task.hint);
  }
}

function paint(spec: MathSpec, targets: readonly Thing[], things: readonly Thing[], color: Color): void {
  const { scene } = spec;
  if (!scene) return;
  const styled = ({ name, style }: Thing) => (typeof scene.objects[name] === 'object' ? scene.objects[name] : style);
  // Objects without a colour take turns at the palette, so the others would shift unless theirs are written down.
  for (const thing of targets.some(({ keys }) => !keys) ? things : []) {
    if (thing.color && !thing.keys)
      scene.objects[thing.name] = { ...styled(thing), color: styled(thing).color ?? thing.color };
  }
  for (const thing of targets) {
    const { name, keys } = thing;
    const style = styled(thing);
    scene.objects[name] = keys
      ? { ...style, colors: { ...style.colors, ...Object.fromEntries(keys.map((key) => [key, color])) } }
      : { ...style, color };
    const isPainted = (other: Thing): boolean =>
      targets.some(
        (target) =>
          target.name === other.name && (!other.keys || other.keys.every((key) => target.keys?.includes(key))),
      );
    const isShared = things.some(
      (other) =>
        !isPainted(other) && other.color === thing.color && (keys || other.keys || other.kinds[0] === thing.kinds[0]),
    );
    renameColour(spec, thing, color, !isShared);
  }
}

/** The picture of a red ball must stay red. */
function refuseIfMeant(targets: readonly Thing[]): void {
  const named = new RegExp(`^\\s*chips\\(.*"(${COLORS.join('|')})"`, 's');
  if (targets.some(({ style }) => named.test(style.is)))
    throw new StepwiseError('declined', 'Nothing was changed, as those colours are part of the problem.');
}

/** "Make the triangle red". */
export function readColourEdit(request: string, lesson: Lesson): Edit | undefined {
  const readings = PHRASINGS.map((phrasing) => phrasing.exec(request)?.groups).filter((groups) => groups !== undefined);
  const things = readings.length > 0 ? thingsIn(lesson) : [];
  for (const { things: phrase = '', color: word = '' } of readings) {
    const targets = chosen(phrase, things);
    if (!targets) continue;
    const asked = word.toLowerCase();
    const color = (NEAREST_COLOR.get(asked) ?? asked) as Color;
    return {
      apply({ spec }) {
        refuseIfUnclear(phrase, things);
        refuseIfMeant(targets);
        paint(spec, targets, things, color);
        const nearest = [color, 'gray', 'black'].includes(asked) ? asked : `${color} (the nearest to ${asked})`;
        return `Coloured ${nearest}: ${phrase}.`;
      },
    };
  }
  return undefined;
}
