// Two triangles of one shape: named by their corners, matched by the sizes of their sides, or made by shadows.
import { symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { unitsIn } from '../../../units.js';
import type { Amount } from '../../amounts.js';
import type { Meaning } from '../../meaning.js';
import { anyOf, type Input, maybe, type Parser, token } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { commonClauses, idle } from './clauses.js';
import { facing } from './corners.js';
import { type Measure, type Note, type Placed, rowReader } from './notes.js';
import { corners, determiner, thing } from './phrases.js';
import { figureProblem } from './problem.js';
import { asking, is } from './questions.js';
import { size, sizes } from './sizes.js';

const lettered = (letter: string, label?: string): Measure => ({ key: '', letter, label });
const given = (measure: Measure, own: Amount) => ({ measure, sizes: [own] });
const lengthOf = ({ value, unit = '' }: Amount): number => approximate(value) * (unitsIn(unit, 'm')?.toNumber() ?? 1);
const inOrder = (all: readonly Amount[]): Amount[] => all.toSorted((a, b) => lengthOf(a) - lengthOf(b));
const asShape = (called: string, notes: readonly Placed<Note>[], input: Input): Meaning | undefined =>
  figureProblem([...notes, { mentions: [{ called }], span: [0, 0] }], input);

interface Matching extends Note {
  readonly triangles?: readonly [string, string];
  /** A side of the smaller or the larger triangle, or the pair of them. */
  readonly pair?: readonly Amount[];
  readonly own?: { readonly isSmaller: boolean; readonly length?: Amount };
}

const triangle = say`[triangle~|△|δ|∆] ${corners}`.as((named) => named);
const ends =
  say`[the length of] [side] ${token(({ written }) => (/^[A-Z]{2}$/.test(written) ? written : undefined))}`.as(
    (name, { span }): Measure => ({ key: '', name, span }),
  );
const extreme = lexicon({ p: 'shortest|smallest', r: 'longest|largest' }).map((letter) =>
  lettered(letter, `${letter === 'p' ? 'shortest' : 'longest'} side of the second triangle`),
);
const second = say`[of a|the similar|second|new|enlarged triangle]`;
const whose = say`of the ${lexicon({ smaller: 'smaller', larger: 'larger|bigger' })} [triangle|one]`.as(
  (which) => which === 'smaller',
);
const allSides = [...'pqr'].map((letter, at) =>
  lettered(letter, `${['shortest', 'middle', 'longest'][at]} side of the second triangle`),
);

const readMatching = rowReader<Matching>(() => [
  ...commonClauses(),
  say`${triangle} (is similar to | ~|∼ | and) ${triangle} [are similar [triangles]]`.as((first, other) => ({
    triangles: [first, other],
  })),
  say`${ends} ${is} ${size}`.as((measure, _, own) => ({ givens: [given(measure, own)] })),
  say`${asking} ${ends} ${maybe(say`and ${ends}`)}`.as((_, first, more) => ({ asked: [first, ...(more ?? [])] })),
  say`[it is enlarged by|with] [a|the] scale factor [of|is] ${size}`.as((own) => ({
    givens: [given(lettered('k'), own)],
  })),
  say`${asking} the scale factor`.means({ asked: [lettered('k')] }),
  say`([the] [lengths of the] sides of a triangle are|measure | a triangle has sides [of] [length~]) ${sizes}`.as(
    (all) =>
      all.length === 3 && all.every((each) => lengthOf(each) > 0)
        ? { givens: inOrder(all).map((own, at) => given(lettered('abc'.charAt(at)), own)) }
        : undefined,
  ),
  say`the ${extreme} side ${second} is|measures ${size}`.as((measure, _, own) => ({ givens: [given(measure, own)] })),
  say`a similar triangle has [a] ${extreme} side [of] ${size}`.as((measure, own) => ({
    givens: [given(measure, own)],
  })),
  say`${asking} [the length of] the|its [new] ${extreme} side ${second}`.as((_, measure) => ({ asked: [measure] })),
  say`${asking} [the lengths of] the|its [new] [other] [two] sides ${second}`.means({ asked: allSides }),
  say`[two] similar triangles have corresponding sides [of] ${sizes}`.as((all) =>
    all.length === 2 ? { pair: inOrder(all) } : undefined,
  ),
  say`[two] similar triangles have sides [of] ${sizes} and ${sizes}`.as((first, other) =>
    first.length === 3 && other.length === 3
      ? { givens: [...first, ...other].map((own, at) => given(lettered('abcpqr'.charAt(at)), own)) }
      : undefined,
  ),
  say`${asking} [the value of] x`.means({}),
  say`another|a [second] side ${whose} is ${size}`.as((isSmaller, length) => ({ own: { isSmaller, length } })),
  say`${asking} the corresponding side ${whose}`.as((_, isSmaller) => ({
    own: { isSmaller },
    asked: [lettered('q', 'corresponding side')],
  })),
]);

export function similar(input: Input): Meaning | undefined {
  const notes = readMatching(input) ?? [];
  const [first = '', other = ''] = notes.find(({ triangles }) => triangles)?.triangles ?? [];
  const [known, sought] = [true, false].map((has) => notes.find(({ own }) => own && Boolean(own.length) === has)?.own);
  if (known?.isSmaller === sought?.isSmaller && known) return undefined;
  const stated = notes.flatMap(({ givens = [] }) => givens.map(({ measure }) => measure?.letter));
  const placed = notes.map((note): Placed<Note> => {
    const conventions: NonNullable<Note['conventions']>[number][] = [];
    const named = (measure: Measure): Measure => {
      const { name, span } = measure;
      if (!name) return measure;
      const [own, letters] = first.includes(name.charAt(0)) ? [first, 'cab'] : [other, 'rpq'];
      const letter = new Set(first + other).size === 6 ? (letters[own.indexOf(facing(own, name) ?? '?')] ?? '?') : '?';
      conventions.push({ id: 'corners-renamed', span, read: symbol(letter) });
      return lettered(letter, `side ${name}`);
    };
    const [from, to] = (known?.isSmaller ? note.pair : note.pair?.toReversed()) ?? [];
    const givens = [
      ...(note.givens ?? []).map((each) => ({ ...each, measure: each.measure && named(each.measure) })),
      ...(from && to ? [given(lettered('a'), from), given(lettered('p'), to)] : []),
      ...(note.own?.length ? [given(lettered('b'), note.own.length)] : []),
    ];
    const asked =
      note.asked === allSides ? allSides.filter(({ letter }) => !stated.includes(letter)) : note.asked?.map(named);
    // Books differ on which way a scale factor goes.
    if (note.triangles && input.has('scale')) conventions.push({ id: 'scale-direction' });
    return { ...note, givens, asked, conventions };
  });
  return asShape('similar triangles', placed, input);
}

/** What one clause says of something that stands in the sun. Without `who` it goes on about the last one. */
interface Casting extends Note {
  readonly who?: string;
  readonly height?: Amount;
  readonly shadow?: Amount;
  readonly sought?: 'height' | 'shadow';
}

const caster = say`${determiner} [nearby] ${maybe(say`${size} [tall|high]`)} ${thing} ${maybe(
  say`[,] (that|who|which is | of height) ${size} [tall|high] [,]`,
)}`.as((_, before, named, later): Casting => ({ who: named.at(-1), height: (before ?? later)?.[0] }));
const someone: Parser<Casting> = anyOf(
  caster,
  say`he|she|it`.map(() => ({})),
);
const shadowOf = anyOf(say`[a] shadow [that is | of length | of] ${size} [long]`, say`a|an ${size} [long] shadow`).map(
  ([own]) => own,
);
const theShadow: Parser<Casting> = anyOf<Casting>(
  say`[the] [length of the] shadow (of | cast by) ${caster}`.as((own) => own),
  say`[the length of] ${caster} 's shadow`.as((own) => own),
  say`[the length of] his|her|its|the shadow`.map(() => ({})),
);

const readShadows = rowReader<Casting>(() => [
  ...commonClauses(),
  idle('(at the same time [of day] | [late] one afternoon | on a sunny day | nearby | [standing] next to)'),
  say`${someone} [,] [and|that|which] casts|cast|has|with|casting ${shadowOf}`.as((own, shadow) => ({
    ...own,
    shadow,
  })),
  say`and casts|has ${shadowOf}`.as((shadow) => ({ shadow })),
  say`${theShadow} is|was|measures ${size} [long]`.as((own, shadow) => ({ ...own, shadow })),
  say`${someone} is ${size} tall|high`.as((own, height) => (own.height ? undefined : { ...own, height })),
  say`${anyOf(say`how tall|high is`, say`${asking} the height of`)} ${someone} ${maybe(say`[that|which] casts|with|casting ${shadowOf}`)}`.as(
    (_, own, shadow) => ({ ...own, shadow: shadow?.[0], sought: 'height' }),
  ),
  say`${asking} ${caster} 's height`.as((_, own) => ({ ...own, sought: 'height' })),
  say`${asking} ${theShadow}`.as((_, own) => ({ ...own, sought: 'shadow' })),
]);

/** Two things and their shadows. Each length goes to the thing that it is said of, and the question asks the fourth. */
export function shadows(input: Input): Meaning | undefined {
  let last: string | undefined;
  const notes = (readShadows(input) ?? []).map((note) => {
    last = note.who ?? last;
    return { ...note, who: last };
  });
  const asked = notes.find(({ sought }) => sought)?.who;
  if (!asked || new Set(notes.flatMap(({ who }) => who ?? [])).size !== 2) return undefined;
  const placed = notes.map(({ who, height, shadow, sought, ...note }) => {
    const [tall, long] = who === asked ? 'pq' : 'ab';
    const name = input.tokens.some(
      ({ text, written }, at) =>
        text === who && written !== text && !/^(?:a|an|the)$/.test(input.tokens[at - 1]?.text ?? ''),
    )
      ? `${who?.charAt(0).toUpperCase()}${who?.slice(1)}`
      : `the ${who}`;
    const measures = {
      height: lettered(tall as string, `height of ${name}`),
      shadow: lettered(long as string, `shadow of ${name}`),
    };
    const givens = [
      ...(height ? [given(measures.height, height)] : []),
      ...(shadow ? [given(measures.shadow, shadow)] : []),
    ];
    return { ...note, givens, asked: sought && [measures[sought]] };
  });
  return asShape('shadows', placed, input);
}
