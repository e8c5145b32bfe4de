import { symbol } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { substitute, symbolsOf } from '../../../../expr/walk.js';
import { mapMaths, mathsIn } from '../../../problem/json.js';
import type { Quantity } from '../../../problem.js';
import type { Construction, Meaning } from '../../meaning.js';
import { anyOf, several } from '../../parser.js';
import { say } from '../../pattern.js';
import { ageOf, OWN_AGE, owner } from './number-terms.js';

/** Asks for the ages of these people, or of all, where the facts speak of nothing but ages. */
function findingAges(asked?: readonly Expr[]): Meaning {
  return {
    wants: [
      {
        id: 'find-ages',
        uses: ['facts'],
        ask({ facts }) {
          const named = symbolsOf(...mathsIn(facts));
          const people = named.filter((name) => name !== OWN_AGE);
          const wanted = asked ? symbolsOf(...asked) : people;
          // "His age" is plain only where there is one person.
          const isPlain = people.length === 1 || (people.length === 2 && !named.includes(OWN_AGE));
          if (!isPlain || !people.every((name) => name.includes(' ')) || !wanted.every((name) => people.includes(name)))
            return undefined;
          const letters = new Map(
            [...people, OWN_AGE].map((name, at) => [name, symbol(at === 1 && name !== OWN_AGE ? 'y' : 'x')]),
          );
          return {
            kind: 'find',
            measures: wanted.map((name) => letters.get(name) as Expr),
            quantities: people.map(
              (name, at): Quantity => ({
                name: at === 0 ? 'x' : 'y',
                label: name.replace(/^age (?:my)?/, ''),
                measure: 'age',
                unit: 'years',
                values: 'positive',
              }),
            ),
            facts: mapMaths(facts, (maths) => substitute(maths, letters)) as typeof facts,
          };
        },
      },
    ],
  };
}

/** Questions on ages that are spoken of as numbers are: "Twice the son's age plus the father's is 70." */
export const ageClauses = (): Construction[] => {
  const find = say`(find | determine | what is|are)`;
  const people = several(owner, say`and [of]`);
  return [
    anyOf(
      say`${find} the [present|current] age~ of ${people}`.as((_, asked) => asked),
      say`${find} ${ageOf}`.as((_, asked) => [asked]),
      say`how old is|are ${people} [now]`.as((asked) => asked),
      say`how old am i`.means([symbol('age my')]),
    ).map(findingAges),
    say`${find} their [present|current] ages`.means(findingAges()),
  ];
};
