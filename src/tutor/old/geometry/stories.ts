import { RATIOS, type Ratio } from '../trigonometry/triangle.js';
import { isOneTriangle, reachNotice } from './leaning.js';
import { retoldShadows } from './shadows.js';
import type { Shape } from './shape.js';
import { unnamedSimilar } from './similar.js';
import { RIGHT_TRIANGLE, SIMILAR } from './triangle-shapes.js';
import { HARMLESS, SHAPE_WORD } from './vocabulary.js';

/** A problem put into the plain words that a shape's nouns can read. */
export interface Retelling {
  readonly text: string;
  /** The only shape that it can be. */
  readonly shape?: Shape;
  /** Words that belong to this story. */
  readonly words?: string;
  /** How the story becomes a figure. */
  readonly setting?: string;
  readonly notice?: string;
}

type Rules = readonly (readonly [pattern: string, plain: string])[];

const compiled = new Map<string, RegExp>();

/** In a pattern `#` is an amount, and `~` is a few words of the same clause that each match `word`. */
function reworded(text: string, rules: Rules, word = '[a-z]+'): string {
  return rules.reduce((rest, [source, plain]) => {
    const pattern =
      compiled.get(source) ??
      new RegExp(
        source.replaceAll('#', '(#\\d+)\\b').replaceAll('~', `(?: (?!and |if |how |what |when )(?:${word})\\b){0,7}?`),
        'g',
      );
    compiled.set(source, pattern);
    return rest.replace(pattern, plain);
  }, text);
}

const ASK = '(?:find|what is|calculate|work out|determine)';
const NEEDED = '(?: (?:is|are|will|would|be|(?:do|does|will|would) [a-z]+))* (?:needed|required|need)';
const USUAL: Rules = [
  ['total length of (?:all )?(?:of )?sides', 'perimeter'],
  ['total (?=area|volume|perimeter|distance around)', ''],
  ['((?:side|leg) (?:opposite|adjacent))(?: to)? (?:# angle|angle of #) is #', 'angle = $2$3, $1 = $4'],
  ['(?:pent|hex|oct)agonal (?=prism)', ''],
  ['lengths of all sides', 'sides'],
  ['smallest side', 'shortest side'],
  ['(?:larg|bigg)est side', 'longest side'],
  ['next (?:larger|largest) angle', 'other angle'],
  ['difference (?:of|between) (\\w+mentary angles) is #', '$1. larger angle is $2 more than smaller angle'],
  [`^(?:${ASK} )?missing angle (?:in|of) (triangle|quadrilateral)[,:]? (?=#)`, 'find missing angle of $1 with angles '],
  ['^how many degrees (?:are )?(?:there )?in(?= \\w+(?:gon|lateral)$)', 'sum of angles of'],
  ['(area|perimeter|volume) of (# by #(?: by #)?) ([a-z]+(?: [a-z]+)?)$', '$1 of $6 measuring $2'],
  [',? (?:which|that) subtends (?:angle of #|# angle) at cent(?:er|re)', ', central angle = $1$2'],
  ['(?<=arc~ )subtends (?:angle of #|# angle) at cent(?:er|re)', ', central angle = $1$2'],
  ['(?<=exterior.*)(?:1 of )?(interior opposite|opposite interior|remote interior) angles(?= is)', '$1 angle'],
  ['(\\w+mentary angles) differ by #', '$1. larger angle is $2 more than smaller angle'],
  ['^(?:angles of) (?=#.* (?:meet|lie|form) )', 'angles = '],
  [
    `^how much (?:wrapping )?(?:paper|cardboard)${NEEDED} to (?:cover|wrap) (?=(?:box|cube|cuboid)\\b)`,
    'what is surface area of ',
  ],
  ['(?<=diagonal) (?:path|walkway) across it$', ''],
  ['(?<=triangular prism has )triangular (?:base|cross[- ]section) (?:with|of) (?=base)', ''],
  ['(?<=triangular prism .*)(?:and )?prism is # long', 'length = $1'],
  ['(?<=across) (?:at )?base', ''],
  ['^(?:pythagoras|pythag)(?: theorem)?[,:]? (?:with )?(?=# ?(?:and|,) #$)', 'find hypotenuse, sides '],
  ['put fence around(~)\\.', 'measure$1.'],
  ['(perimeter of rectangle) of(?= #)', '$1 is'],
  ['(?<=can (?:afford to )?(?:buy|cover) )(?=#)', 'area '],
  [
    'how long (?:is|are|can|must|should|will)(?= (?:\\w+ ){0,3}(?:side|diagonal|base|leg|hypotenuse|edge|radius|diameter|arc))',
    'what is',
  ],
  [
    '(?<=ement) (?:of|to) (?:angle )?(?:of |measuring |that measures |that is |which measures )?#(?: angle)?',
    ', angle = $1',
  ],
  ['(?<=ement) of angle(?= is| measures)', ''],
  ['angle (?:that )?is (complement|supplement)ary to #(?: angle)?', '$1, angle = $2'],
  ['(?:is|are) (# times|#) as long as it is wide', ', length is $1 width'],
  ['is # longer than it is wide', ', length is $1 more than width'],
  ['# (?:on|along|per) (?:each |every )?(side|edge)', ', $2 = $1,'],
  ['(sides?|legs?|edges?|bases?|diagonals?|hypotenuse) (?:of|with|have|has) lengths?(?: of)?(?= #)', '$1 ='],
  ['((?:sides?|legs?|edges?|bases?|diagonals?|hypotenuse|radius|diameter)~ #(?: and #)?) (?:long|in length)\\b', '$1'],
  [
    `how (?:much|many (?:feet|met(?:er|re)s|yards|inches) of) (?:fenc(?:e|ing)|trim|ribbon|edging)${NEEDED}(?: to (?:go a?round|enclose|surround|fence))?`,
    'what is perimeter of',
  ],
  [`(?<!high.*)how much (?:carpet|sod|turf|grass)${NEEDED}(?: to cover)?`, 'what is area of'],
  [
    '(?<!(?:water|oil|milk) is .*)how much (?:water|sand|liquid|air|soil) (?:can|does|will)(~) hold',
    'what is volume of$1',
  ],
  [
    '(?<!(?:water|oil|milk) is .*)how many litres(?: of (?:water|milk|oil|juice|liquid))? (?:can|does|will)(~) hold(?: when full)?',
    'what is litres of$1',
  ],
  ['(?:volume|capacity)(~) in litres', 'litres$1'],
  ['how far is it (?:diagonally )?from corner to opposite corner$', 'what is diagonal'],
  ['(?:from )?corner to (?:opposite )?corner', 'diagonal'],
  ['(?:that )?(?:has|with) (?:angle of |angle )?right angle', 'right triangle'],
];

const SLANTED = '(?:ladder|wire|rope|cable|ramp|string(?: of lights)?|slide)';
const UPRIGHT = '(?:wall|house|building|pole|flagpole|tree|tower|mast|window|cliff|lighthouse|kite|post|platform)';
const LEANING: Rules = [
  [
    '(?:at |makes |making |forms |forming )?(?:angle of #|# angle) (?:with|to) (?:level )?(?:ground|horizontal|floor)',
    ', theta = $1$2,',
  ],
  ['(?:at |makes |making |forms |forming )?(?:angle of #|# angle) (?:with|to) (?:wall|vertical)', ', phi = $1$2,'],
  [
    'angle of elevation~ from point(?: on (?:level )?ground)?,?(?: which is| that is)? # (?:away )?from (?:its )?(?:base|foot)~,? is #',
    ', b = $1, theta = $2,',
  ],
  ['angle of (?:elevation|depression)~ (?:is|of|measures|=) #|# angle of (?:elevation|depression)', ', theta = $1$2,'],
  [
    `(?:what angle|${ASK} angle)~ (?:with|and|to) (?:ground|horizontal|floor)|${ASK} angle of (?:elevation|depression)`,
    ', find theta,',
  ],
  [`(?:what angle|${ASK} angle)~ (?:with|and|to) wall`, ', find phi,'],
  [
    `# (?:long )?(?:guy |extension )?${SLANTED}|${SLANTED}(?: that| which)?(?: is| of length| of| measures)? #(?: long| in length)?(?= long|[,.]| is| runs| lean| rest| and| reach| makes| ,)|${SLANTED}~ # long|length of ${SLANTED} is #`,
    ', c = $1$2$3$4,',
  ],
  [
    '(?<!height of )# (?:up|above (?:level )?ground|off ground|from ground|high|tall)|(?:height of|rises) #(?: above (?:level )?ground)?',
    ', a = $1$2,',
  ],
  [`# (?:vertical )?${UPRIGHT}|height of ${UPRIGHT} is #`, ', a = $1$2,'],
  [
    `# (?:away |out )?from(?= (?:(?:base|foot|bottom)(?: of)?|${UPRIGHT}))|# away(?! from)|shadow (?:that is |of length |of |is )?#(?: long)?|# (?:long )?shadow|horizontal distance of #`,
    ', b = $1$2$3$4$5,',
  ],
  [`how (?:far up|high(?: up)?|tall)|(?:what|${ASK}) height`, ', find a,'],
  [
    `how far(?=~ from)(?!~ from (?:top|ground))|${ASK} (?:horizontal )?distance(?=~ (?:base|foot|bottom))(?!~ top)|how long is shadow|${ASK} length of shadow`,
    ', find b,',
  ],
  [`how long(?=~ ${SLANTED})|${ASK} length of(?= (?:guy )?${SLANTED})`, ', find c,'],
  ['\\b(?:base|side)\\b', 'foot'],
];
const LEANING_WORDS =
  'ladder wire guy rope cable ramp string lights slide wall house building pole flagpole tree tower mast window cliff lighthouse kite post platform leans leaning leaned lean rests resting against placed places set puts vertical horizontal level ground base foot bottom top from away up reach reaches reaching go goes touch touches attached attach anchored tied fastened stake point stands standing person man woman observer boat ship sea sailboat end light sun casts cast sets flying a vertically over runs stretches shadow side be borrowed paint holiday display';

/** The words that a rule for these stories may pass over. Any other could change the triangle. */
const PASSED_OVER =
  `${LEANING_WORDS} ${HARMLESS} of is it that its between make makes made formed form with a seen`.replaceAll(' ', '|');

// The one asked about must be the one who travelled: a pronoun, or a word that the story has used before.
const JOURNEY =
  /^(?=.*\b([a-z]+) .*how far (?:is|are) (?:[a-z]+ )?(?:he|she|it|they|you|\1) (?:now |away )?from)(?:[a-z]+ ){1,3}(#\d+) (?:due )?(north|south|east|west),? (?:and |then |turns |and then )+(?:[a-z]+s )?(#\d+) (?:due )?(north|south|east|west)[.,]? how far (?:is|are) (?:[a-z]+ ){1,2}from (?:start(?:ing point)?|where \w+ (?:started|began)|home)$/;

const otherThan = (vertices: string, side: string): string =>
  [...vertices].find((vertex) => !side.includes(vertex)) ?? '';
const renaming = (pairs: Iterable<readonly [string, string]>): string | undefined => {
  const said = [...pairs].filter(([from, to]) => from !== to).map(([from, to]) => `${from} is called ${to}`);
  return said.length > 0 ? `In this lesson ${said.join(', ')}.` : undefined;
};

function namedSimilar(text: string): Retelling | undefined {
  const opening =
    /(?:triangles? )?\b([A-Z]{3}) (?:is similar to|~|∼|and) (?:triangle )?([A-Z]{3})\b(?: are similar(?: triangles)?)?/;
  const [, first, second] = opening.exec(text) ?? [];
  if (!first || !second || !/similar|[~∼]/.test(text) || new Set(first + second).size < 6) return undefined;
  const names = new Map<string, string>();
  const plain = text
    .replace(opening, 'similar triangles')
    .replace(/(?:length of |side )*\b([A-Z]{2})\b/g, (whole, side: string) => {
      const [vertices, letters] = first.includes(side.charAt(0)) ? [first, 'cab'] : [second, 'rpq'];
      if (![...side].every((vertex) => vertices.includes(vertex)) || side[0] === side[1]) return whole;
      names.set(side, letters.charAt(vertices.indexOf(otherThan(vertices, side))));
      return names.get(side) as string;
    });
  // Books differ on which way a scale factor goes.
  const way = /scale factor/.test(text) ? `The scale factor is taken to turn ${first} into ${second}.` : undefined;
  return { text: plain, shape: SIMILAR, notice: [renaming(names), way].filter(Boolean).join(' ') || undefined };
}

/** A right triangle whose corners have letters. `isRight` says whether an amount is 90. */
function namedRight(text: string, vertices: string, isRight: (amount: string) => boolean): Retelling | undefined {
  const stated = [
    ...text.matchAll(
      /(?:angle )?\b([A-Z]) (?:=|is) (#\d+|right angle)|right[- ]angled? (?:is )?at (?:angle )?([A-Z])\b|right angle ([A-Z])\b/g,
    ),
  ].find(([, , amount = '']) => !amount.startsWith('#') || isRight(amount));
  const hypotenuse = /hypotenuse(?: is)?,? ([A-Z]{2})\b/.exec(text)?.[1];
  const usual = /right/.test(text) && !/\b[A-Z]{2}\b/.test(text) ? 'C' : undefined;
  const right = stated?.[1] ?? stated?.[3] ?? stated?.[4] ?? (hypotenuse ? otherThan(vertices, hypotenuse) : usual);
  if (!right || !vertices.includes(right)) return undefined;
  const order = vertices.replace(right, '') + right;
  const names = new Map<string, string>();
  const plain = text
    .replace(stated?.[0] ?? /$^/, ' ')
    .replace(/(?:length of |side |angle )*\b([A-Z]{1,2}|[a-z])\b/g, (whole, name: string) => {
      if (![...name.toUpperCase()].every((vertex) => order.includes(vertex))) return whole;
      const isAngle = /^[A-Z]$/.test(name);
      const letter = (isAngle ? ['theta', 'phi'] : ['a', 'b', 'c'])[
        order.indexOf(name.length === 2 ? otherThan(order, name) : name.toUpperCase())
      ];
      if (letter) names.set(isAngle ? `angle ${name}` : name, letter.replace('theta', 'θ').replace('phi', 'φ'));
      return letter ?? '¿';
    });
  return { text: plain, shape: RIGHT_TRIANGLE, notice: renaming(names) };
}

/** Whether both arms of an angle are sides of the figure. Angle BAC of ABCD is only a part of its corner. */
function isCorner(vertices: string, from: string, at: string, to: string): boolean {
  const ring = vertices + vertices;
  return ring.includes(from + at + to) || ring.includes(to + at + from);
}

function withCorners(written: string, isRight: (amount: string) => boolean): Retelling {
  const named = /(?<=triangle|quadrilateral|rectangle|square|parallelogram|rhombus) ([A-Z]{3,4})\b/;
  const vertices = named.exec(written)?.[1] ?? (/\b(?:angle [ABC]{1,3}|[ABC]{2})\b/.test(written) ? 'ABC' : undefined);
  const text = written
    .replace(named, '')
    .replace(/angle ([A-Z])([A-Z])([A-Z])\b/g, (whole, from, at, to) =>
      isCorner(vertices ?? '', from, at, to) ? `angle ${at}` : whole,
    );
  if (!vertices || !/triangle|quadrilateral|parallelogram|rhombus/.test(text)) return { text };
  const hasSides = /\b(?:[A-Z]{2}|[b-z]|a(?= =))\b|hypotenuse|right/.test(text);
  const right = vertices.length === 3 && hasSides ? namedRight(text, vertices, isRight) : undefined;
  if (right || !/angle [A-Z]\b/.test(text)) return right ?? { text };
  const names = new Map([...vertices].map((vertex, at) => [vertex, 'ABCD'.charAt(at)]));
  return { text: text.replace(/\b[A-Z]\b/g, (vertex) => names.get(vertex) ?? '¿'), notice: renaming(names) };
}

/** The shape that people take for granted when they name none. */
function withShapeNamed(text: string): Retelling {
  const has = (pattern: RegExp): boolean => pattern.test(text);
  const [isRound, isSolid] = [has(/radius|diameter|circumference|\br =/), has(/volume|surface area|litres/)];
  if (has(/hypotenuse|\bhyp\b|\blegs?\b/)) return { text, shape: RIGHT_TRIANGLE };
  const isOblong =
    has(/width|wide|breadth|\bw =/) && (has(/length|\blong\b|\bl =/) || (has(/height|high|tall/) && has(/diagonal/)));
  // These have a length, a width and a height without being boxes.
  if (isSolid && has(/\b(?:tent|roof|wedge|trough|pile|heap)\b/)) return { text };
  const guesses = [
    [isRound && isSolid && has(/\b(?:can|tin|drum|barrel|pipe|candle)\b/), 'cylindrical', 'a cylinder'],
    [isRound && !isSolid, 'circular', 'a circle'],
    [!isRound && (isOblong || has(/# ?\d+ by #/)), 'rectangular', isSolid ? 'a box' : 'a rectangle'],
  ] as const;
  const [, adjective, name] = guesses.find(([fits]) => fits) ?? [];
  return adjective
    ? { text: `${text}, ${adjective}`, notice: `No shape is named, so it is taken to be ${name}.` }
    : { text };
}

export function retold(skeleton: string, isPythagoras: boolean, sizeOf: (amount: string) => number): Retelling {
  const similar = /similar|enlarged/.test(skeleton) ? unnamedSimilar(skeleton, sizeOf) : undefined;
  if (similar) return similar;
  const [, , first, way = '', second, turn = ''] = JOURNEY.exec(skeleton) ?? [];
  if (first && way.endsWith('th') !== turn.endsWith('th')) {
    const setting = 'The two parts of the journey are at right angles, and the way back is the hypotenuse.';
    return {
      text: `${way.endsWith('th') ? `a = ${first}, b = ${second}` : `b = ${first}, a = ${second}`}, find c`,
      shape: RIGHT_TRIANGLE,
      setting,
    };
  }
  if (/shadow/.test(skeleton) && !/angle/.test(skeleton)) return retoldShadows(skeleton) ?? { text: skeleton };
  if (
    new RegExp(`\\b${SLANTED}\\b|angle of (?:elevation|depression)`).test(skeleton) &&
    !/rectang|square|circ|triangle/.test(skeleton)
  ) {
    // Only what reaches the top of a wall tells how tall the wall is, and the top of a ladder is at no distance from it.
    const asksWholeHeight = new RegExp(`(?:how (?:tall|high) is|height of) (?!kite|window)${UPRIGHT}(?! is #)`).test(
      skeleton,
    );
    if (
      !isOneTriangle(skeleton) ||
      (asksWholeHeight && !/top of (?!ladder)|elevation|depression/.test(skeleton)) ||
      /how far is top\b(?!.*ground)/.test(skeleton)
    )
      return { text: skeleton };
    const setting = 'The ground is level and the height is upright, so they make a right triangle.';
    const plain = reworded(skeleton, LEANING, PASSED_OVER);
    if (/elevation|depression/.test(plain)) return { text: skeleton };
    return { text: plain, shape: RIGHT_TRIANGLE, words: LEANING_WORDS, setting, notice: reachNotice(skeleton) };
  }
  const text = reworded(skeleton, USUAL);
  const story = namedSimilar(text) ?? withCorners(text, (amount) => sizeOf(amount) === 90);
  if (
    story.shape ||
    SHAPE_WORD.test(story.text) ||
    /\b(?:line|point|linear)\b/.test(text) ||
    /ement|vertical/.test(text)
  )
    return story;
  return isPythagoras || /pythag/.test(text) ? { text, shape: RIGHT_TRIANGLE } : withShapeNamed(text);
}

const RATIO_EQUATION =
  /^(?:(?:solve(?: for x)?|find x(?: if)?)[:,]? )?(sin|cos|tan) ?\(?([\d.]+) ?(?:°|degrees)?\)?°? ?= ?(?:x ?\/ ?([\d.]+)|([\d.]+) ?\/ ?x)(?:[,.]? (?:find|solve for|what is|for) x)?$/i;

/** `sin 35° = x/12` is a right triangle with one angle and one side known. */
export function withRatioAsTriangle(text: string): string {
  const [, ratio, angle, bottom = 'x', top = 'x'] = RATIO_EQUATION.exec(text) ?? [];
  if (!ratio || !(Number(angle) > 0 && Number(angle) < 90)) return text;
  const sides = RATIOS[ratio.toLowerCase() as Ratio];
  return `right triangle, angle = ${angle}°, ${sides.top} = ${top}, ${sides.bottom} = ${bottom}, find x`;
}
