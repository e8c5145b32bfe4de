import { holesOf } from './marks.js';
import { reconcile, type Vote } from './match.js';
import { likeShapes } from './shapes.js';
import type { Placed } from './typeset.js';

/** The character that most readings agree on, and how many more agree than dissent twice over. */
export function leading(votes: readonly Vote[]): { text: string; lead: number } {
  const count = (text: string): number => votes.filter((vote) => vote.text === text).length;
  const [text = ''] = votes.map((vote) => vote.text).sort((a, b) => count(b) - count(a));
  return { text, lead: count(text) - 2 * (votes.length - count(text)) };
}

/**
 * What a mark is, if its shape and OCR leave no doubt. Inside a word OCR is enough: a wrong letter makes no other
 * problem of it. A digit or variable needs both, or a shape that is unmistakable.
 */
export function verdictOn(placed: Placed, votes: readonly Vote[], inWord: boolean): string | undefined {
  const { text, lead } = leading(votes);
  if (lead >= 2 && (inWord || /^[,']$/.test(text))) return text;
  if (text.length > 1) return lead >= 3 && /^\d+$|^(is|of|if|to|in)$/i.test(text) ? text : undefined;
  const holes = holesOf(placed.mark);
  const shapes = likeShapes(placed.mark).flatMap(({ character, distance }) => {
    const meant = reconcile(placed, character, holes);
    return meant ? [{ meant, distance }] : [];
  });
  const [best] = shapes;
  if (!best) return undefined;
  const rival = shapes.find(({ meant }) => meant !== best.meant)?.distance ?? 1;
  const read = shapes.find(({ meant }) => meant === text)?.distance ?? 1;
  if (text === 'x' && best.meant === '×' && read > best.distance + 0.012) return '×';
  // OCR expects words, so it leans to S, O and l even where 5, 0 and 1 are printed.
  const digit = leading(votes.filter((vote) => !/[SOlIZB]/.test(vote.text)));
  const isNear = shapes.some(
    ({ meant, distance }) => meant === digit.text && distance < Math.min(0.12, best.distance + 0.035),
  );
  if (/\d/.test(digit.text) && digit.lead >= 2 && /[SOlIZB]/.test(best.meant) && isNear) return digit.text;
  if (lead >= 2 && read < 0.25 && read < best.distance + 0.02) return text;
  const isSeconded = votes.some((vote) => vote.text === best.meant);
  if (isSeconded && best.distance < 0.16 && rival > best.distance + 0.05) return best.meant;
  return best.distance < 0.09 && rival > best.distance * 2 + 0.04 ? best.meant : undefined;
}
