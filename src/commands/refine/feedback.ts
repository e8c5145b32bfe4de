import { asksForColour, readColourEdit } from './colours.js';
import type { Edit, EditReader, Subject } from './edit.js';
import { readNumberEdit } from './numbers.js';
import { readRemoval } from './steps.js';
import { readThemeEdit } from './theme.js';

const READERS: readonly EditReader[] = [readThemeEdit, readRemoval, readColourEdit, readNumberEdit];
const JOINT = /((?:[;!?\n]|[.,](?!\d)|(?<!\d),) ?(?:(?:and|but) )?| (?:and|but|plus|then|with|&|\+) )/i;
const OPENING =
  /^(?:(?:please|pls|kindly|also|now|then|just|and|ok(?:ay)?|hi|hey|(?:can|could|would|will) (?:you|we|i)(?: (?:have|get))?|i(?:.d| would)? (?:want|like|need|prefer)(?: you)?(?: to)?|let.?s|how about)(?: |$))+/i;
const CLOSING = /(?:(?:^| )(?:please|pls|thanks|thank you|instead|too|as well|for me|now))+$/i;
const LONGEST_REQUEST = 200;
const MOST_PIECES = 8;

const bare = (text: string): string => text.trim().replace(OPENING, '').replace(CLOSING, '');

/** The feedback's clauses at the even places, and what joins them at the odd ones. */
const piecesOf = (feedback: string): string[] =>
  feedback
    .replace(/[^\S\n]+/g, ' ')
    .replace(/[−–]/g, '-')
    .split(JOINT);

/** For a page that is only HTML, where nothing but the words can tell. */
export const isOnlyAboutLooks = (feedback: string): boolean =>
  piecesOf(feedback)
    .map(bare)
    .every(
      (clause, at) =>
        at % 2 === 1 ||
        clause === '' ||
        (clause.length <= LONGEST_REQUEST && (readThemeEdit(clause) || asksForColour(clause))),
    );

function readRequest(text: string, lesson: Subject): Edit | undefined {
  if (text.length > LONGEST_REQUEST) return undefined;
  for (const read of READERS) {
    const edit = read(text, lesson);
    if (edit) return edit;
  }
  return undefined;
}

/** The edits that feedback asks for. They may be applied only if nothing is `notUnderstood`. */
export function readFeedback(feedback: string, lesson: Subject): { edits: Edit[]; notUnderstood: string[] } {
  const pieces = piecesOf(feedback);
  const edits: Edit[] = [];
  const notUnderstood: string[] = [];
  for (let from = 0; from < pieces.length; from += 2) {
    const clause = bare(pieces[from] ?? '');
    if (clause === '') continue;
    // The longest reading wins, so that "remove steps 2 and 3" stays one request.
    let to = Math.min(pieces.length - 1, from + 2 * MOST_PIECES);
    let edit: Edit | undefined;
    for (; to >= from && !edit; to -= 2) edit = readRequest(bare(pieces.slice(from, to + 1).join('')), lesson);
    if (edit) {
      edits.push(edit);
      from = to + 2;
    } else notUnderstood.push(clause);
  }
  if (edits.length + notUnderstood.length === 0) notUnderstood.push(feedback);
  return { edits, notUnderstood };
}
