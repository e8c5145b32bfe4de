const listed = (items: readonly (string | number)[]): string => items.join(', ').replace(/, (?=[^,]*$)/, ' and ');

/** The words of a page with a two-column proof. */
export const PROOF_PAGE = {
  listed,
  problem: 'The problem',
  given: 'Given',
  prove: 'Prove',
  find: 'Find',
  claim: 'Claim',
  statement: 'Statement',
  reason: 'Reason',
  figure: 'The figure of the proof. ',
  point: 'Point ',
  drag: 'Drag the blue points: the figure changes, and the givens still hold.',
  meet: (lines: readonly string[], at: string): string => `${listed(lines)} meet at ${at}`,
  onCircle: (points: readonly string[], centre: string): string =>
    `${listed(points)} are on a circle with centre ${centre}`,
  inOrder: (points: string): string => `${listed([...points])} lie on a line in that order`,
  slope: (ends: string, slope: string): string => `${ends} has slope ${slope}`,
  upright: (ends: string): string => `${ends} is vertical`,
  join: (segments: readonly string[]): string => `Draw ${listed(segments)}.`,
  moves: (how: 'slide' | 'turn' | 'flip' | 'scale', from: string, to: string): string =>
    `Watch △${from} ${{ slide: 'slide', turn: 'turn', flip: 'flip over', scale: 'scale' }[how]} onto △${to}.`,
  why: (from: readonly number[]): string =>
    from.length === 0
      ? 'What is the reason?'
      : `Why does this follow from line${from.length > 1 ? 's' : ''} ${listed(from)}?`,
  notThat: (says: string): string => `No. That one says: ${says}`,
  done: 'The proof is complete',
  unfinished: 'The proof is not complete',
  fromPicture: 'Taken from the figure:',
  byAlgebra: 'by algebra',
  algebraNote:
    'No chain of school theorems was found for this. It is proved by giving the points coordinates and checking the algebra exactly, for every figure in general position.',
  meetsGivens: 'This figure meets every given, as its marks show.',
  fails: 'But the claim fails',
  here: (sizes: readonly string[]): string => `In this figure ${listed(sizes)}.`,
  between: (one: string, other: string): string => `the angle between ${one} and ${other}`,
  offCircle: (point: string, others: string): string =>
    `In this figure ${point} is not on the circle through ${listed([...others])}.`,
  notSo: (words: string): string => `It is not always true that ${words}.`,
  oneIsEnough:
    'A statement must hold in every figure that meets its givens, so one figure like this shows it to be false.',
  checked:
    'Checked: each line follows by its reason from the lines that it cites. Not checked: that the givens are what the problem meant.',
  checkedFalse:
    'Checked: the figure meets the givens and fails the claim. Not checked: that the givens are what the problem meant.',
} as const;
