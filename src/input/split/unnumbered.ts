import type { Entry } from './outline.js';
import { unknownOf } from './values.js';
import {
  asks,
  asksForProof,
  hasFormula,
  hasQuantity,
  hasWords,
  isBareMaths,
  namesTopic,
  narratesStep,
} from './wording.js';

/** Whether text without a number of its own is an exercise, and not the book explaining something. */
export function standsAsExercise(
  { text, parts, role }: Entry,
  instructed: boolean,
  isList: boolean,
  isTyped: boolean,
): boolean {
  if (parts.length > 0) return true;
  if (narratesStep(text)) return false;
  if (text.includes('∴') || text.split('=').length > (isTyped ? 8 : 5)) return false;
  if (isBareMaths(text))
    return (
      instructed || isList || isTyped || (role === 'item' && (!text.includes('=') || unknownOf(text) !== undefined))
    );
  if (asksForProof(text)) return isList || hasFormula(text);
  if (/^(learning target|objective|homework|lesson|note|remember|tip|hint|check|step \d)\b/i.test(text)) return false;
  if (!hasQuantity(text))
    return (
      (role === 'item' && instructed && !hasWords(text)) ||
      (isList && (isTyped || role === 'item') && text.length < 80 && (asks(text) || namesTopic(text)))
    );
  if (asks(text)) return isList || (text.length < 600 && !/\b(we|us|our|let['’]s)\b/i.test(text) && /\d/.test(text));
  return (
    (isList &&
      (hasFormula(text) || /\d.* \d/.test(text)) &&
      !/\b(19|20)\d\d\b|^(chapter|unit|worksheet|week|grade|page)\b/i.test(text)) ||
    (instructed && role === 'item')
  );
}
