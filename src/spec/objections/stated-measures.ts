import { symbolsOf } from '../../expr/walk.js';
import { ifReadable } from '../faults.js';
import type { Ledger, Place } from '../ledger.js';
import type { Piece } from '../markup.js';
import { unproved } from '../outcome.js';

const SUBJECT = /(?:^|[.:,] (?:and |so )?| and )(?:(?:the|this|that|each|every) )?$/i;
const HAS = /^ has (?:an? )?(area|perimeter|length|radius|slope)(?: of)? $/;
const MEASURE_OF = /(?:^|[.:,] (?:and |so )?)the (area|perimeter|length|radius|slope) of (?:the |this |each )?$/i;
const ENDING = /^(?: (?:square )?[a-z]{1,5}[²³]?)?(?:[.,;]|$)|^ and /;

const wordsOf = (piece: Piece | undefined): string => (piece?.kind === 'text' ? piece.text : '');

/** Checks "Each [triangle](t1) has area {a*b/2}" and "The area of the [triangle](t1) is {a*b/2}". */
export function checkStatedMeasures(pieces: readonly Piece[], ledger: Ledger, place: Place): void {
  for (const [at, piece] of pieces.entries()) {
    const amount = pieces[at + 2];
    if (piece.kind !== 'reference' || !amount || !('source' in amount)) continue;
    const [before, verb, after] = [-1, 1, 3].map((offset) => wordsOf(pieces[at + offset])) as [string, string, string];
    const measure = verb === ' is ' ? MEASURE_OF.exec(before)?.[1] : SUBJECT.test(before) && HAS.exec(verb)?.[1];
    if (!measure || !ENDING.test(after)) continue;
    const source = `${measure.toLowerCase()}(${piece.object}) = ${amount.source}`;
    const outcome = ifReadable(() => {
      const statement = ledger.scene.parse(source);
      const isMeasured = symbolsOf(statement).every(ledger.scene.fixes);
      return isMeasured && !ledger.seemsTo(true, statement, place)
        ? ledger.checkInPlace(source, statement, place)
        : undefined;
    });
    if (outcome?.status === 'refuted')
      ledger.record(
        place,
        source,
        unproved(`${outcome.explanation} Mend the amount, or the object that the words point at.`),
      );
  }
}
