export interface Theorem {
  readonly id: string;
  /** What a pupil writes in the column of reasons. */
  readonly name: string;
  readonly says: string;
  /** A definition or a postulate may be used in any proof. Any other theorem only in proofs of what comes after it. */
  readonly standing: 'definition' | 'postulate' | 'theorem';
  /** Each is `premises => conclusions` or just conclusions, in letters that stand for any points. */
  readonly forms: readonly string[];
}

const having =
  (standing: Theorem['standing']) =>
  (id: string, name: string, says: string, ...forms: string[]): Theorem => ({ id, name, says, standing, forms });

export const [definition, postulate, theorem] = [having('definition'), having('postulate'), having('theorem')];
