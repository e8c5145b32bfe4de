// The names that pupils and textbooks give to the reasons of a proof.
import { REASONS } from '../../../kernel/euclid/theorems.js';
import { symbolsIn } from './symbols.js';

const SHORT_FORMS: Readonly<Record<string, string>> = {
  angle: '∠ ang angles',
  triangle: '△ tri triangles',
  parallel: '∥ parallels',
  perpendicular: '⊥',
  congruent: '≅ cong congruence congruency',
  similar: '∼ sim similarity',
  equal: '= equals same',
  definition: 'def defn',
  alternate: 'alt alternating',
  corresponding: 'corr corresp matching',
  interior: 'int',
  exterior: 'ext',
  opposite: 'opp',
  vertical: 'vert vertically',
  isosceles: 'isos',
  parallelogram: 'parm pgram',
  quadrilateral: 'quad',
  midpoint: 'midpt',
  centre: 'center central',
  straight: 'str',
  converse: 'conv',
  supplementary: 'supp suppl',
  bisect: 'bisects bisector bisectors bisection',
  radius: 'radii',
  sum: 'add adds addition total',
  pythagoras: 'pythagorean pythag',
};

/**
 * Each cue is words that must all be there, with `|` for either. The first that fits gives the reasons that could be
 * meant. A theorem's name also stands for its converse, as it does in most exercise books, but not the other way.
 */
const CUES: readonly (readonly [cue: string, reasons: string])[] = [
  ['ssa|ass', 'ssa'],
  ['aaa|aa similar', 'aa'],
  ['aaa', 'aaa aa'],
  ['aa', 'aa'],
  ['sas similar', 'sas-similarity'],
  ['sss similar', 'sss-similarity'],
  ['sas congruent', 'sas'],
  ['sss congruent', 'sss'],
  ['sas', 'sas sas-similarity'],
  ['sss', 'sss sss-similarity'],
  ['asa', 'asa'],
  ['aas|saa', 'aas'],
  ['hl|rhs|hypotenuse hl|rhs|leg', 'hl'],
  ['cpctc|cpct', 'corresponding-parts'],
  ['corresponding congruent triangle|part', 'corresponding-parts'],
  ['csstp', 'similar-sides'],
  ['castc', 'similar-angles'],
  ['similar angle', 'similar-angles'],
  ['similar', 'similar-sides similar-angles'],
  ['corresponding part|side', 'corresponding-parts similar-sides'],
  ['given|hypothesis', 'given'],
  ['construction|constructed|draw', 'construction'],
  ['reflexive|common|shared|identity', 'common same-ray'],
  ['alternate segment', 'alternate-segment'],
  ['tangent chord', 'alternate-segment'],
  ['alternate|z', 'alternate-angles'],
  ['corresponding|f angle', 'corresponding-angles'],
  ['co|cointerior|allied|consecutive|c angle|interior', 'co-interior-angles'],
  ['equal side interior', 'co-interior-angles'],
  ['vertical|voa', 'vertical-angles'],
  ['cyclic|inscribed quadrilateral|opposite', 'cyclic-quadrilateral'],
  ['semicircle|semi|thales', 'semicircle proportional-segments'],
  ['equal segment|arc angle', 'same-segment equal-chords'],
  ['centre|inscribed angle', 'centre-angle same-segment'],
  ['tangent secant', 'tangent-secant'],
  ['tangent radius|perpendicular', 'tangent-radius'],
  ['tangent point|equal|two', 'equal-tangents'],
  ['intersecting|power chord|secant|point', 'intersecting-chords tangent-secant'],
  ['equal chord', 'equal-chords'],
  ['radius', 'radii'],
  ['rectangle diagonal', 'rectangle-diagonals rectangle-by-diagonals'],
  ['rhombus diagonal', 'rhombus-diagonals rhombus-by-diagonals'],
  ['diagonal', 'parallelogram-diagonals parallelogram-by-diagonals'],
  ['pair|one|two side equal|congruent parallel', 'parallelogram-by-one-pair'],
  ['opposite side parallel', 'parallelogram'],
  ['opposite side angle equal|congruent', 'base-angles'],
  ['opposite side', 'parallelogram-sides parallelogram-by-sides rhombus square'],
  ['opposite angle', 'parallelogram-angles parallelogram-by-angles vertical-angles'],
  ['parallelogram', 'parallelogram parallelogram-sides parallelogram-angles parallelogram-diagonals'],
  ['rectangle', 'rectangle'],
  ['rhombus', 'rhombus'],
  ['square', 'square'],
  ['isosceles definition', 'isosceles'],
  ['isosceles|base', 'base-angles isosceles'],
  ['equilateral', 'equilateral equilateral-angles'],
  ['exterior angle', 'exterior-angle'],
  ['quadrilateral angle|sum', 'quadrilateral-sum'],
  ['polygon|pentagon|hexagon angle|sum', 'polygon-sum'],
  ['acute|complementary', 'complementary-angles'],
  ['triangle sum|180', 'triangle-sum'],
  ['sum property angle', 'triangle-sum'],
  ['linear|straight|supplementary', 'straight-line algebra'],
  ['angle point', 'angles-at-a-point'],
  ['angle line', 'straight-line'],
  ['angle sum postulate|adjacent', 'angle-addition'],
  ['angle sum|triangle', 'angle-addition triangle-sum'],
  ['segment sum', 'segment-addition'],
  ['midsegment|midline', 'midsegment'],
  ['midpoint|mid theorem', 'midsegment midpoint'],
  ['midpoint formula', 'midpoint-formula'],
  ['midpoint|mid|median', 'midpoint'],
  ['perpendicular bisect', 'perpendicular-bisector midpoint'],
  ['bisect theorem', 'bisector-ratio bisector-distance'],
  ['bisect', 'bisector midpoint'],
  ['proportionality|splitter|bpt|intercept|proportional', 'proportional-segments intercepts'],
  ['pythagoras', 'pythagoras'],
  ['sine law|rule', 'law-of-sines'],
  ['cosine law|rule', 'law-of-cosines'],
  ['trigonometry|sohcahtoa|sine|cosine', 'trigonometry'],
  ['distance', 'distance-formula'],
  ['slope|gradient', 'slopes'],
  ['parallel perpendicular', 'perpendicular-to-same perpendicular-to-parallel'],
  ['parallel transitive|transitivity|equal', 'parallel-to-same'],
  ['perpendicular|right|90|altitude', 'algebra'],
  [
    'substitution|substitute|transitive|transitivity|algebra|subtraction|subtract|sum|division|multiplication|simplify|symmetric|equality|solve|from',
    'algebra',
  ],
  ['congruent triangle', 'corresponding-parts'],
  ['definition congruent', 'algebra'],
];

let meant: ReadonlyMap<string, string> | undefined;

function wordsOf(text: string): string[] {
  meant ??= new Map(
    Object.entries(SHORT_FORMS).flatMap(([word, forms]) => forms.split(' ').map((form) => [form, word] as const)),
  );
  const spelt = text
    .replace(/\b(?:[A-Za-z]\.){2,}[A-Za-z]?\b/g, (initials) => initials.replaceAll('.', ''))
    .replace(/\b(side|angle)[- ](side|angle)(?:[- ](side|angle))?\b/gi, (...parts) =>
      parts
        .slice(1, 4)
        .map((part) => part?.[0] ?? '')
        .join(''),
    );
  return symbolsIn(spelt).tokens.flatMap(({ text: word }) => {
    const lower = word.toLowerCase();
    return [meant?.get(lower) ?? lower, lower.length > 3 ? lower.replace(/s$/, '') : []].flat();
  });
}

/** The ids of the kernel's reasons that some words could mean, the likeliest first. "SSA" and "AAA" give `ssa` and `aaa`. */
export function reasonsCalled(text: string): string[] {
  const plain = text.trim().toLowerCase();
  const exact = REASONS.filter(({ id, name }) => id === plain || name.toLowerCase() === plain).map(({ id }) => id);
  const words = wordsOf(text);
  const [, reasons = ''] =
    CUES.find(([cue]) => cue.split(' ').every((either) => either.split('|').some((word) => words.includes(word)))) ??
    [];
  const named = reasons.split(' ').filter(Boolean);
  const converses = named.map((id) => `${id}-converse`).filter((converse) => REASONS.some(({ id }) => id === converse));
  return [...new Set([...exact, ...(words.includes('converse') ? converses : [...named, ...converses])])];
}
