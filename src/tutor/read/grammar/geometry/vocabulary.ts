import { wordSet } from '../../../../support/text.js';
import { unitsSpelled } from '../../../units.js';
import { CLOSED } from '../../stories/lexicon/classes.js';
import type { Token } from '../../tokens.js';

/** What each shape is called. Only after an adjective can any noun follow. */
export const SHAPE_NOUNS = {
  rectangle: 'rectangle~|rectangel|oblong',
  square: 'square|sqaure',
  triangle: '[scalene] triangle~|triangel|traingle|△|δ|∆|\\triangle',
  'right triangle': 'right [angle|angled] triangle',
  'equilateral triangle': 'equilateral triangle',
  'isosceles triangle': 'isosceles|isoceles|isoscelas triangle',
  parallelogram: 'parallelogram|paralellogram|parallellogram',
  trapezoid: 'trapezoid|trapezium',
  rhombus: 'rhombus',
  kite: 'kite',
  circle: 'circle|cirlce|disc|disk',
  semicircle: '(semicircle | semi circle | half [of] [a] circle)',
  'quarter circle': '(quadrant | quarter [of a] circle)',
  sector: '[circular] sector [of|in a circle]',
  cube: 'cube',
  box: '([right] rectangular prism|solid|box | cuboid)',
  cylinder: '[right] [circular] cylinder|cilinder',
  cone: '[right] [circular] cone',
  sphere: 'sphere',
  hemisphere: '[solid] hemisphere',
  'square pyramid': '([right] square [base|based] pyramid | pyramid with|has a square)',
  pyramid: '([rectangular [based]] pyramid | pyramid with|has a rectangular)',
  'triangular prism': 'triangular prism',
  prism: '[pentagonal|hexagonal|octagonal] prism',
  polygon: '[convex] polygon',
  'regular polygon': 'regular polygon',
};
export const SHAPE_ADJECTIVES = {
  rectangle: 'rectangular',
  square: 'square',
  triangle: 'triangular',
  'right triangle': 'right triangular',
  'equilateral triangle': 'equilateral triangular',
  trapezoid: 'trapezoidal',
  circle: 'circular|round',
  semicircle: '(semicircular | semi circular)',
  cube: 'cubical',
  cylinder: 'cylindrical',
  cone: 'conical|conic',
  sphere: 'spherical',
  hemisphere: 'hemispherical',
};
export const POLYGONS = {
  4: 'quadrilateral',
  5: 'pentagon',
  6: 'hexagon',
  7: 'heptagon',
  8: 'octagon',
  9: 'nonagon',
  10: 'decagon',
  12: 'dodecagon',
};

/** Things whose shape people take for granted. A lake and a leaf have a length and a width too. */
export const USUAL_SHAPES = {
  rectangle:
    wordSet(`garden plot room field yard backyard lawn floor wall roof pool rug carpet mat table tabletop desk poster
    painting picture photo photograph frame window door flag banner sign tile patio deck park playground court pitch lot
    land paper sheet card board screen tv television monitor mirror tray quilt blanket tablecloth bed driveway walk sidewalk
    walkway kitchen bedroom bathroom classroom sandbox pen canvas book stage rink hall farm ranch placemat napkin towel
    postcard envelope stamp phone laptop tablet mattress notepad whiteboard`),
  box: wordSet(`box tank room pool container crate carton block brick aquarium shed van truck trailer suitcase drawer fridge
    freezer sandbox mattress book bed`),
  circle: wordSet(`pizza pie cake wheel tire tyre clock coin lid plate dish trampoline fountain pond pool table tabletop
    tablecloth rug mat mirror window garden button sandbox dvd cd`),
  cylinder: wordSet('can tin drum barrel pipe candle silo'),
  sphere: wordSet('ball basketball baseball volleyball softball globe marble'),
};

/** Things that lack a lid or a floor, so that their surface is not that of the closed solid. */
export const OPEN_THINGS = wordSet(
  'cup glass mug vase bowl bucket pipe tube straw funnel hat pool aquarium fish tent wrap',
);

/** Words that change what is asked, even in a sentence with no number in it. */
const CHANGING =
  /^(?:semi\w*|cost\w*|pa(?:y|id)|price|remov\w+|hollow|open|except|hole|shaded|unshaded|border|path\w*|surround\w*|inside|outside|inscribed|circumscribed|attached|joined|top|cut|fold\w*|split|divided|doubl\w+|tripl\w+|twice|half|halved|enlarg\w+|increas\w+|decreas\w+|reduc\w+|scale\w*|times|left|remain\w*|pair|identical|fill\w*|full|empty|melt\w*|oblique|truncated|broken|lean\w*|tilt\w*|fallen|why|prove|show|explain|draw|write|complete|plot|graph|rotate|reflect|translate|dilate|construct|round|\w+less|missing|lacking|minus|oval|ellipse|diamond)$/;
/** Words for a part of a shape, or for a figure that is not quite the one named: a "circular ring" is no circle. */
const PARTS =
  /^(?:ring|track|arch|segment|slice|wedge|band|washer|annulus|shell|cap|dome|frustum|part|portion|rest|face|end|corner|rim|net|inner|outer|new|old|original|similar|fence|lane|margin|label)$/;
/** Words that the constructions about figures give a meaning to. */
const OWN =
  /^(?:\w*(?:angle|ngular|gon|circle)s?|circular|squares?|cub(?:e|oid|ic|ical)s?|cylind\w+|con(?:e|ic|ical)s?|(?:hemi)?spher\w+|prisms?|pyramids?|trapez\w+|parallelogram|rhombus|quadrilateral|sector|arc|shaped?|areas?|perimeter|circum\w+|vol(?:ume)?|[tcl]?sa|opp|adj|hyp\w*|capacity|surface|(?:side|leg|base|edge|length|width|height|diagonal|dimension)s?|breadth|depth|radius|diameter|hypotenuse|altitude|long|wide|high|tall|deep|thick|first|second|third|(?:larg|small|bigg|long|short)e(?:r|st)|equals?|right|one|two|three|four|five|six|seven|eight|nine|ten|total|sum|shadow|given|solve|pi|\w+ment(?:ary)?)$/;
const VERBS = /^(?:is|are|was|were|be|has|have|had|will|does|do|measures?|measuring|wants|needs|holds?)$/;

/** A word that cannot change the problem wherever it stands in the scenery. */
export const isHarmless = ({ kind, text }: Token): boolean =>
  (kind === 'word' ||
    (kind === 'letters' && /^(?:[ai]|tv|dvd|cd|an|at|by|as|be|my|mrs?|ms|[a-z]+[aeiou][a-z]+)$/.test(text))) &&
  !CHANGING.test(text) &&
  !PARTS.test(text) &&
  (!OWN.test(text) || /^(?:apart|base|monu|pave|orna)ment$/.test(text)) &&
  !/^(?:not|'t|no|never|without|around|than|more|less|but|only|another|several|some|each|every|what|how|find|calculate)$/.test(
    text,
  );

/** A word that can be part of the name of a thing. */
export const isNameWord = (token: Token): boolean =>
  isHarmless(token) &&
  token.text.length > 1 &&
  !CLOSED.has(token.text) &&
  (unitsSpelled(token.text).length === 0 || /^(?:yard|cup)$/.test(token.text)) &&
  !VERBS.test(token.text) &&
  !/...(?:ed|ly)$/.test(token.text);

/** Adjectives that leave a figure what it is. */
export const PLAIN_ADJECTIVES =
  'small|large|big|little|huge|giant|solid|wooden|metal|plastic|new|red|blue|green|extra|stained|closed';
