export type Role = 'problem' | 'id' | 'answer' | 'instruction' | 'option' | 'working' | 'other';

const NAMES: readonly (readonly [Role, RegExp])[] = [
  ['id', /^((problem|question|exercise|item|task|q|s|sl|sr)?(id|no|nr|num|number|#)|q|qn|qu)$/],
  [
    'problem',
    /^(problem|question|exercise|task|prompt|equation|expression|text|calculation|inequality)s?(text|statement)?$/,
  ],
  [
    'answer',
    /^((correct|expected|final|right|model)?(answer|ans)|solution|result|key|answerkey|correct(option|choice)?)s?$/,
  ],
  ['instruction', /^(instruction|direction|stem|context|body)s?$/],
  ['option', /^((option|choice|distractor|(wrong|incorrect)answer)s?[a-f]?|answer[a-f]|[a-e])$/],
  ['working', /^(working|work|workingout|method|step|explanation|hint|check|rationale|workedsolution)s?$/],
  [
    'other',
    /^(mark|point|score|level|difficulty|grade|year|page|week|time|topic|date|law|rule|property|formula|identity)s?$/,
  ],
];

export const plainName = (name: string): string => name.toLowerCase().replace(/[^a-z#]/g, '');

/** What a table's column holds, to judge by its heading. */
export function roleOfName(name: string): Role | undefined {
  if (name.length > 30 || /[=+^<>]|\d.*[a-z]/i.test(name)) return undefined;
  const plain = plainName(name);
  return NAMES.find(([, pattern]) => pattern.test(plain))?.[0];
}
