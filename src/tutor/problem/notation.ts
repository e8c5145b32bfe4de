/** The conventions that settle notation which people read in two ways, whatever the topic. */
export type NotationId =
  /** `3,125` and `3·14`. */
  | 'separators'
  | 'recurring'
  /** How far a division, a root or an exponent goes when its brackets were left out. */
  | 'reach'
  | 'whole-divisor'
  | 'run-on'
  | 'bullets'
  | 'leading-dash'
  | 'question-number'
  | 'bracket-is-factor'
  | 'mark-count'
  | 'exclamation'
  | 'letter-to-find'
  | 'blank';
