import type { Retelling } from './stories.js';
import { SHADOWS } from './triangle-shapes.js';
import { CHANGING } from './vocabulary.js';

interface Caster {
  readonly name: string;
  height?: string;
  shadow?: string;
}

const WHO = '(?<who>[a-z]+(?: [a-z]+){0,2}?)';
const HEIGHT = '(?<height>#\\d+)';
const LENGTH = '(?<shadow>#\\d+)';
const TALL = `(?:${HEIGHT} (?:tall |high )?)?${WHO}(?:,? (?:that |who |which )?(?:is |of height )?(?<stated>#\\d+)(?: tall| high)?,?(?: and)?)?`;
const CASTS = '(?:casts|cast|has|with|that casts|which casts|casting)';
const SHADOW = `(?:shadow (?:that is |of length |of )?${LENGTH}(?: long)?|(?<cast>#\\d+) (?:long )?shadow)`;
const FACTS = [
  `${TALL} ${CASTS} ${SHADOW}`,
  `(?:length of )?(?:shadow of ${TALL}) (?:is|was|measures) ${LENGTH}(?: long)?`,
  `(?:${WHO} )?shadow (?:is|was|measures) ${LENGTH}(?: long)?`,
  `${WHO} is ${HEIGHT} (?:tall|high)`,
].map((source) => new RegExp(`^${source}$`));
const ASK = '(?:find|what is|calculate|work out)';
const ASKS_HEIGHT = new RegExp(`^(?:how (?:tall|high) is|${ASK} height of) ${WHO}(?: ${CASTS} ${SHADOW})?$`);
const ASKS_SHADOW = new RegExp(
  `^(?:how long is|${ASK} length of) (?:shadow (?:of|cast by) ${TALL}|(?<owner>[a-z]+ )?shadow)$`,
);
/** At another time, or on a slant, the triangles are not similar. */
const ELSEWHEN =
  /\b(?:later|earlier|then|next|tomorrow|yesterday|morning|noon|evening|night|lean\w*|tilt\w*|slant\w*|fallen)\b/;
const SAME_TIME = /,? ?\b(?:at same time(?: of day)?|(?:late )?#\d+ afternoon|on sunny day|while|when)\b,? ?/g;

/** Two things and their shadows. Each length goes to the thing that it is said of, and the question asks the fourth. */
export function retoldShadows(skeleton: string): Retelling | undefined {
  const clauses = skeleton
    .toLowerCase()
    .replace(SAME_TIME, '. ')
    .replace(/\b(?:nearby|if)\b,? ?/g, '')
    .split(/[.?] ?|, (?:and )?(?=how|what|find)|(?<=shadow|long|shadow(?: of)? #\d+),? and /)
    .map((clause) => clause.trim())
    .filter(Boolean);
  const question = clauses.pop() ?? '';
  const [ofHeight, ofShadow] = [ASKS_HEIGHT.exec(question), ASKS_SHADOW.exec(question)];
  const casters: Caster[] = [];
  let last: Caster | undefined;
  for (const match of [
    ...clauses.map((clause) => FACTS.map((fact) => fact.exec(clause)).find(Boolean)),
    ofHeight ?? ofShadow,
  ]) {
    const { owner, who = owner, stated, height = stated, cast, shadow = cast } = match?.groups ?? {};
    const name = who?.trim().split(' ').at(-1) ?? 'it';
    if (!match || CHANGING.test(who ?? '') || ELSEWHEN.test(who ?? '')) return undefined;
    if (!/^(?:it|he|she)$/.test(name)) last = casters.find((caster) => caster.name === name) ?? { name };
    if (!last || (height && last.height) || (shadow && last.shadow)) return undefined;
    if (!casters.includes(last)) casters.push(last);
    last.height ??= height;
    last.shadow ??= shadow;
  }
  const [model, another] = casters.filter((caster) => caster !== last);
  const [known, sought] = ofHeight ? [last?.shadow, last?.height] : [last?.height, last?.shadow];
  if (!model?.height || !model.shadow || another || !known || sought) return undefined;
  const second = ofHeight ? `q = ${known}, find p` : `p = ${known}, find q`;
  return { text: `a = ${model.height}, b = ${model.shadow}, ${second}`, shape: SHADOWS, words: 'shadow' };
}
