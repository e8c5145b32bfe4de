import type { MathSpec } from '../../spec/schema.js';
import { DROP, type Edit, MAKE, THE, whole } from './edit.js';

type Theme = NonNullable<MathSpec['theme']>;

const DEGREE = '(?:(?:a (?:little )?bit|a little|a lot|slightly|somewhat|much|way|even|far) )?';
const LOOK = '(?:mode|theme|background|colou?r scheme|colou?rs|style|look|version|page|lesson)';
const OFF = '(?:(?:turn|switch) off|disable|stop using)';
const TEXT = '(?:text|fonts?|letters|lettering|writing|words|type|print|labels)(?: ?-?size)?';
const GRID =
  '(?:background |coordinate )?(?:grid(?: ?lines)?|graph paper|squared paper)(?: (?:in the background|behind (?:it|the figure)|(?:to|on|from) the (?:figure|graph|diagram)))?';
const [SMALLEST, LARGEST] = [0.5, 3];

const modeIs = (shade: string, opposite: string): RegExp =>
  whole(
    `${MAKE}${THE}${shade}(?:[ -]?${LOOK})?(?: on)?`,
    `${MAKE}${THE}${LOOK}(?: colou?r)?(?::| =| to| should be)? ${DEGREE}${shade}`,
    `(?:${OFF}|${DROP}) ${THE}${opposite}[ -]?${LOOK}`,
    `(?:turn |switch )?${THE}${opposite}[ -]?${LOOK} off`,
  );
const [DARK_WORD, LIGHT_WORD] = ['(?:dark(?:er)?|night|black)', '(?:light(?:er)?|day|white|bright(?:er)?)'];
const DARK = modeIs(DARK_WORD, LIGHT_WORD);
const LIGHT = modeIs(LIGHT_WORD, DARK_WORD);

const sizeIs = (adjective: string, verb: string, complaint: string): RegExp =>
  whole(
    `${MAKE}${THE}${DEGREE}${adjective} ${TEXT}`,
    `${MAKE}${THE}${TEXT}(?: should be| needs to be)? ${DEGREE}${adjective}`,
    `${verb} ${THE}(?:size of ${THE})?${TEXT}(?: a (?:bit|little|lot)| slightly)?`,
    `${THE}${TEXT} (?:is |are )?${DEGREE}${complaint}`,
  );
const LARGER = sizeIs(
  '(?:larger?|big(?:ger)?|easier to read|more readable)',
  '(?:increase|enlarge|raise|bump up|scale up)',
  '(?:too (?:small|tiny)(?: to read)?|hard to read)',
);
const SMALLER = sizeIs('small(?:er)?', '(?:decrease|reduce|shrink|lower|scale down)', 'too (?:big|large)');
const PERCENT = whole(
  `${MAKE}${THE}${TEXT}(?::| =| to| at)? (?<percent>\\d+) ?%(?: (?<way>larger|bigger|smaller))?`,
  `(?<verb>increase|decrease|reduce) ${THE}${TEXT} by (?<by>\\d+) ?%`,
);
const DOUBLE = whole(`double ${THE}${TEXT}`, `${MAKE}${THE}${TEXT} twice as (?:big|large)`);
const USUAL_SIZE = whole(`${MAKE}${THE}(?:normal|default|regular) ${TEXT}`, `reset ${THE}${TEXT}`);
const GRID_ON = whole(`(?:${MAKE}|add |draw |display |include )${THE}${GRID}(?::? (?:back )?on| visible)?`);
const GRID_OFF = whole(`(?:${OFF}|${DROP}) ${THE}${GRID}`, `${MAKE}${THE}${GRID}:? (?:off|invisible)`);

const themed = (change: (theme: Theme) => Theme, said: (theme: Theme) => string): Edit => ({
  apply({ spec }) {
    spec.theme = { ...spec.theme, ...change(spec.theme ?? {}) };
    return said(spec.theme);
  },
});

const resized = (scale: (now: number) => number): Edit =>
  themed(
    ({ textScale = 1 }) => ({
      textScale: Math.min(LARGEST, Math.max(SMALLEST, Math.round(scale(textScale) * 100) / 100)),
    }),
    ({ textScale = 1 }) => `The text is ${Math.round(textScale * 100)}% of its usual size.`,
  );

function readSize(request: string): Edit | undefined {
  const factor = /\b(?:much|a lot|way|far)\b/i.test(request)
    ? 1.5
    : /\b(?:bit|little|slightly)\b/i.test(request)
      ? 1.1
      : 1.25;
  if (LARGER.test(request)) return resized((now) => now * factor);
  if (SMALLER.test(request)) return resized((now) => now / factor);
  if (DOUBLE.test(request)) return resized((now) => now * 2);
  if (USUAL_SIZE.test(request)) return resized(() => 1);
  const found = PERCENT.exec(request)?.groups;
  if (!found) return undefined;
  const [share, way] = [Number(found.percent ?? found.by) / 100, found.way ?? found.verb];
  return resized((now) => (way ? now * (/smaller|decrease|reduce/i.test(way) ? 1 - share : 1 + share) : share));
}

/** Dark or light, the size of the text, and the grid. */
export function readThemeEdit(request: string): Edit | undefined {
  const mode = DARK.test(request) ? 'dark' : LIGHT.test(request) ? 'light' : undefined;
  if (mode)
    return themed(
      () => ({ mode }),
      () => `The page is ${mode}.`,
    );
  const grid = GRID_OFF.test(request) ? false : GRID_ON.test(request) ? true : undefined;
  if (grid !== undefined)
    return themed(
      () => ({ grid }),
      () => `The grid is ${grid ? 'on' : 'off'}.`,
    );
  return readSize(request);
}
