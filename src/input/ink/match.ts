// Holds what OCR read against the ink: each mark needs a character, and each character a mark of its shape.
import { heightOf, holesOf, inkShare, type Mark, widthOf } from './marks.js';
import type { Placed } from './typeset.js';

const hasHoles = (digit: string, holes: readonly number[]): boolean => {
  const [first = 0] = holes;
  if (digit === '8') return holes.length === 2;
  if (digit === '0') return holes.length > 0 && holes.every((hole) => Math.abs(hole - 0.5) < 0.2);
  if (digit === '6' || digit === '9') return holes.length === 1 && (digit === '6' ? first > 0.55 : first < 0.45);
  return holes.length === 0 || (digit === '4' && holes.length === 1);
};

function bracketOf(mark: Mark): string | undefined {
  if (widthOf(mark) > 0.45 * heightOf(mark)) return undefined;
  for (const [sign, back, front] of [
    ['(', 0, 0.7],
    [')', 0.7, 0],
  ] as const) {
    const isHollow =
      inkShare(mark, front, front + 0.3, 0.4, 0.6) < 0.05 && inkShare(mark, back, back + 0.3, 0.4, 0.6) > 0.4;
    const tips = [0, 0.94].map(
      (y) =>
        inkShare(mark, front, front + 0.3, y, y + 0.06) > 0.1 && inkShare(mark, back, back + 0.3, y, y + 0.06) < 0.1,
    );
    if (isHollow && tips.every(Boolean)) return sign;
  }
  return undefined;
}

/** What `read` must mean on this mark, or undefined if the mark cannot be that. */
export function reconcile({ mark, cap, drop }: Placed, read: string, holes: readonly number[]): string | undefined {
  const [aspect, height] = [widthOf(mark) / heightOf(mark), heightOf(mark) / cap];
  if (read.length > 1) {
    // Letters of a word may touch. So may digits, but then a raised one would make the mark too tall.
    if (/^[A-Za-z]+$/.test(read)) return widthOf(mark) / cap > 0.33 * read.length ? read : undefined;
    const expected = [...read].reduce((sum, char) => sum + ('0469'.includes(char) ? 1 : char === '8' ? 2 : 0), 0);
    return /^\d[\dxz]$/.test(read) && aspect > 1.1 && aspect < 1.9 && height < 1.1 && holes.length === expected
      ? read
      : undefined;
  }
  if (height < 0.55 && aspect < 0.9 && /[,.'’]/.test(read)) return drop < -0.3 ? "'" : ',';
  if (/\d/.test(read))
    return height > 0.72 && aspect < 0.92 && aspect > (read === '1' ? 0.2 : 0.45) && hasHoles(read, holes)
      ? read
      : undefined;
  if (/[[\]/?!;]/.test(read)) return aspect < 0.75 && height > 0.8 && holes.length === 0 ? read : undefined;
  if (/[≤≥≠×π]/.test(read)) return height > 0.5 && aspect > 0.6 && (read !== '×' || drop < -0.04) ? read : undefined;
  if (read === '|') return aspect < 0.2 && height > 1.1 && drop > 0.12 ? read : undefined;
  if (read === '$') return height > 1.05 && aspect < 0.7 ? read : undefined;
  if (!/[A-Za-z]/.test(read) || height < 0.45 || aspect > (/[mw]/i.test(read) ? 2.1 : 1.4)) return undefined;
  if (
    /[abdgopqABDOPQR]/.test(read) ? holes.length === 0 && read !== 'a' : holes.length > 0 && !/[ekszxyfvw]/.test(read)
  )
    return undefined;
  if (/[cosuvwxz]/i.test(read)) return height < 0.88 ? read.toLowerCase() : read.toUpperCase();
  if (/[lI]/.test(read) && drop > 0.12) return undefined;
  if (/[aemnr]/.test(read)) return height < 0.92 ? read : undefined;
  return /[A-Zbdfhkl]/.test(read) && height < 0.8 ? undefined : read;
}

export interface Vote {
  text: string;
  spaced: boolean;
}

/** The sign that geometry gives a mark, if any. */
export const certainSign = ({ mark, cap }: Placed): string | undefined =>
  mark.sign ?? (heightOf(mark) > 1.05 * cap ? bracketOf(mark) : undefined);

/** Lines a reading up with the marks. A mark that the reading does not account for gets no vote. */
export function votesOf(line: readonly Placed[], reading: string): (Vote | undefined)[] {
  const characters = [...reading.matchAll(/(\s*)(\S)/gu)].map(([, gap, text = '']) => ({ text, spaced: gap !== '' }));
  type Path = { cost: number; votes: (Vote | undefined)[] };
  let paths: Path[] = Array.from({ length: characters.length + 1 }, (_, used) => ({ cost: used, votes: [] }));
  for (const placed of line) {
    const [sign, holes] = [certainSign(placed), holesOf(placed.mark)];
    const next: Path[] = [];
    for (let used = 0; used <= characters.length; used++) {
      const skipped = next[used - 1];
      let best: Path = skipped ? { ...skipped, cost: skipped.cost + 1 } : { cost: Infinity, votes: [] };
      for (let count = 0; count <= Math.min(used, sign ? 2 : 4); count++) {
        const taken = characters.slice(used - count, used);
        const read = taken.map(({ text }) => text).join('');
        const text =
          sign || count === 0 || taken.slice(1).some(({ spaced }) => spaced)
            ? undefined
            : reconcile(placed, read, holes);
        const price = sign
          ? read === sign
            ? 0
            : /\w/.test(read)
              ? 0.9 * count
              : 0.3
          : text
            ? 0.35 * (count - 1)
            : Math.max(1, count * 0.95);
        const before = paths[used - count];
        if (before && before.cost + price < best.cost)
          best = {
            cost: before.cost + price,
            votes: [...before.votes, text ? { text, spaced: taken[0]?.spaced ?? false } : undefined],
          };
      }
      next.push(best);
    }
    paths = next;
  }
  return paths.at(-1)?.votes ?? [];
}
