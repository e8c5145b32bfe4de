import { bracketed, num, sum } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree } from '../../../../expr/walk.js';
import { inWords, math } from '../../wording.js';
import {
  collected,
  collectedTerms,
  compareMonomials,
  groupBy,
  likeKey,
  type Monomial,
  readTerms,
  unitOf,
  writeMonomial,
  writeNumber,
  writeTerms,
} from '../monomial.js';
import { hasRoot, isSum, rootOf, termsOf, times } from '../parts.js';
import { tiles } from '../pictures.js';
import { Polynomial } from '../polynomial.js';
import { radical } from '../roots.js';
import { asking, type Move, type Question, type Rule, type Setting } from '../rule.js';

function askAbout(group: readonly Monomial[], setting: Setting): Question {
  const [first] = group as [Monomial];
  const from = writeTerms(group, setting);
  const right = writeTerms(collected(group), setting);
  const amount = collected(group)[0]?.coefficient ?? Rational.ZERO;
  const unsigned = group.reduce((all, term) => all.add(term.coefficient.abs()), Rational.ZERO);
  const root = first.powers.length === 1 ? rootOf(unitOf(first)) : undefined;
  const raised = first.powers.map((each) => ({
    ...each,
    exponent: each.exponent.mul(Polynomial.constant(group.length)),
  }));
  const changedUnit = root
    ? times(writeNumber(amount, setting), radical(sum(...group.map(() => root.radicand)), root.index))
    : !hasRoot(unitOf(first)) && writeMonomial({ coefficient: amount, powers: raised }, setting);
  return {
    ...asking(
      `What is ${math(from)}?`,
      [
        !amount.isZero && changedUnit,
        `Only the number in front changes: it counts how many ${math(unitOf(first))} there are.`,
      ],
      [writeMonomial({ ...first, coefficient: unsigned }, setting), 'Each term keeps the sign in front of it.'],
    ),
    from,
    right,
  };
}

/** 3x + 2 + 4x → 7x + 2 */
export const collectLikeTerms: Rule = (node, setting, { parent, inFraction }) => {
  const terms = isSum(node) && !(parent && isSum(parent)) && !collectedTerms(node) ? readTerms(node) : undefined;
  if (!terms) return undefined;
  const written = termsOf(node);
  const to = writeTerms(collected(terms), setting);
  const grouped = groupBy(terms, likeKey);
  const like = grouped.toSorted((a, b) => compareMonomials(a[0], b[0])).filter((group) => group.length > 1);
  const [main] = like;
  if (!main) return [{ title: 'Leave out the zero', text: 'Adding zero changes nothing.', to }];
  if (grouped.length === 1 && main[0].powers.length === 0) {
    return [{ title: 'Add up the numbers', text: `Work out ${math(sum(...written))}.`, to }];
  }

  const groups = grouped.toSorted((a, b) => compareMonomials(a[0], b[0]));
  const inGroups = groups.flat().map((term) => written[terms.indexOf(term)] as Expr);
  const isInOrder = sameTree(
    sum(...grouped.flat().map((term) => written[terms.indexOf(term)] as Expr)),
    sum(...written),
  );
  const cancels = like.some((group) => new Set(group.map((term) => term.coefficient.sign)).size > 1);
  const isNumbers = main[0].powers.length === 0;
  const examples = inWords(main.map((term) => math(writeMonomial(term, setting))));
  const sort: Move = {
    title: 'Find the like terms',
    text: `Like terms have the same ${written.some(hasRoot) ? 'root' : 'letters to the same powers'}. ${isNumbers ? `Plain numbers such as ${examples} are like terms too.` : `Here ${examples} are alike.`}${isInOrder ? '' : ' Put like terms side by side, each with its own sign.'}`,
    to: isInOrder ? sum(...written) : sum(...inGroups),
    picture: tiles(inGroups, true),
    opening: tiles(written),
  };
  const added = groups.map((group) => {
    const numbers = sum(...group.map((term) => writeNumber(term.coefficient, setting)));
    if (group.length === 1) return writeMonomial(group[0], setting);
    return group[0].powers.length === 0 ? bracketed(numbers) : times(numbers, unitOf(group[0]));
  });
  const combine: Move = {
    title: 'Combine like terms',
    text: isNumbers
      ? 'Add up the plain numbers. The other terms are of different kinds, so they stay as they are.'
      : `Add the numbers in front; what they count stays the same.${cancels ? ' A positive and a negative of the same kind cancel.' : ''}`,
    via: isNumbers ? undefined : sum(...added),
    to,
    picture: tiles(sameTree(to, num(0)) ? inGroups : termsOf(to), true),
    question: askAbout(main, setting),
  };
  return inFraction ? [{ ...combine, via: sort.to, picture: sort.picture }] : [sort, combine];
};
