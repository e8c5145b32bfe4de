import type { Expr } from '../../../../expr/tree.js';
import type { MoveId, Placed, Rules } from '../../../solve/algebra/ids.js';
import type { Step } from '../../../solve/step.js';
import type { Words } from '../../wording.js';
import { math } from '../phrases.js';

/** What is said of a move at one place. Without a prompt, its quiz asks what the part comes to. */
type Said = readonly [title: string, text: string, prompt?: string];
export type MoveWords<Ids extends MoveId> = { readonly [Id in Ids]?: Said | ((move: Placed<Id>) => Said) };

/** Like a template string, but with each tree typeset and each `false` or `undefined` left out. */
export const text = (words: TemplateStringsArray, ...slots: (Expr | string | number | false | undefined)[]): string =>
  words.reduce((all, next, at) => {
    const slot = slots[at - 1];
    return all + (typeof slot === 'object' ? math(slot) : slot === false || slot === undefined ? '' : slot) + next;
  });

const TURNS = { bracket: (from: Expr) => text`Now look at ${from}. `, 'right-side': () => 'Now the right side. ' };

/** The words of whole steps, from those of their moves. */
export function stepWords<Ids extends MoveId>(table: Required<MoveWords<Ids>>) {
  const told =
    (said: Said | ((move: Placed<MoveId>) => Said)) =>
    (step: Step): Words => {
      const args = step.args as Rules[MoveId];
      const saidOf = (move: Placed<MoveId>): Said => (typeof said === 'function' ? said(move) : said);
      const [title, words, prompt] = saidOf(args);
      const others =
        args.also.some((move) => saidOf(move)[1] !== words) &&
        ` The other ${args.also.length > 1 ? 'parts go' : 'part goes'} the same way.`;
      const asksExponent = step.quiz?.kind === 'blank' && prompt === undefined;
      return {
        title,
        text: text`${args.turnsTo && TURNS[args.turnsTo](args.from)}${words}${others}`,
        prompt:
          step.quiz &&
          (prompt ??
            (asksExponent
              ? text`Write ${args.asked} as one power. What is the exponent?`
              : text`What is ${args.asked}?`)),
      };
    };
  const entries = Object.entries(table as Record<string, Parameters<typeof told>[0]>).map(([id, said]) => [
    id,
    told(said),
  ]);
  return Object.fromEntries(entries) as Record<Ids, (step: object) => Words>;
}
