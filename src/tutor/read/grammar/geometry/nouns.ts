import { anyOf, maybe, type Parser, token } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import type { Measure } from './notes.js';

const COUNTABLE = {
  side: 'side',
  leg: 'leg',
  base: 'base',
  edge: 'edge',
  diagonal: 'diagonal',
  angle: 'angle',
  dimension: 'dimension',
};
const plainNoun = lexicon({
  length: 'length',
  width: 'width|breadth',
  height: '[perpendicular|vertical] height|altitude',
  depth: 'depth|thickness',
  radius: 'radius|radii',
  diameter: 'diameter',
  hypotenuse: 'hypotenuse|hypoteneuse|hypotenus|hyp',
  opposite: 'opposite|opp',
  adjacent: 'adjacent|adj',
  area: '[total] area',
  perimeter: '([total] (perimeter | distance around) | total length of [all] [of] [the|its] sides)',
  circumference: 'circumference|circumfrence|circumferance',
  volume: '[total] volume|capacity|vol',
  'surface area': '(surface area | sa)',
  'total area': '(total surface area | tsa)',
  'curved surface area': '(curved|lateral [surface] area | area of [the|its] curved surface | csa|lsa)',
  'base area': '(area of [the|its] (base | cross section) | cross section|sectional area)',
  'base radius': 'radius of [the|its] base',
  'base diameter': 'diameter of [the|its] base',
  'base side': '(side~ of [the|its] base | base of|with side)',
  'arc length': 'arc [length]',
  'central angle': 'angle at [the] centre|center',
  'apex angle': 'apex|vertex [angle]',
  'angle sum': '(sum|total of [all] [the] [measures of [the]] [interior|internal] angles | [interior] angle~ sum)',
  'number of sides': 'number of sides',
  'scale factor': 'scale factor',
  complement: '(complement|compliment | complementary angle)',
  supplement: '(supplement|suppliment | supplementary angle)',
  apart: '[perpendicular] distance between (them | [the] (parallel sides | bases))',
  diagonal: '(distance between [the] opposite corners | [space] diagonal [path|walkway across it])',
  top: 'top',
  bottom: 'bottom',
});
export const kind = lexicon({
  least: 'short|shortest|smallest|shorter|smaller',
  most: 'long|longest|largest|biggest|longer|larger|bigger|greater|greatest',
  first: 'first|1st',
  second: 'second',
  third: 'third',
  fourth: 'fourth',
  fifth: 'fifth',
  sixth: 'sixth',
  equal: 'equal|congruent',
  base: 'base',
  central: 'central',
  exterior: 'exterior|external',
  remote: '(remote|opposite|nonadjacent interior | interior opposite | non adjacent interior)',
  adjacent: 'adjacent|consecutive',
  opposite: 'opposite',
  slant: 'slant|slanted|sloping',
  top: 'top|upper',
  bottom: 'bottom|lower',
  parallel: 'parallel',
  nonparallel: '(nonparallel | non parallel)',
});
const countable = token(({ text }) => {
  const noun = text.replace(/s$/, '');
  return noun in COUNTABLE ? { noun, isPlural: noun !== text } : undefined;
});
const after =
  say`${lexicon({ opposite: 'opposite', adjacent: '(adjacent | next)' })} [to] [it | the|this|that angle]`.as(
    (which) => which,
  );

export const bareNoun: Parser<Measure> = anyOf<Measure>(
  say`${maybe(kind)} ${plainNoun}`.as((which, key) => ({ key: which ? `${which} ${key}` : key })),
  say`${maybe(kind)} [interior|internal|acute|small] ${countable} [length~] ${maybe(after)}`.as(
    (which, { noun, isPlural }, late) =>
      which && late ? undefined : { key: [which ?? late, noun].filter(Boolean).join(' '), isPlural },
  ),
);
