// Numbers and letters with no dot or bracket after them, which a book tells from the maths by bold type alone.
import type { Block } from '../blocks.js';
import { asks, hasFormula, isInstruction } from './wording.js';

const isLine = ({ role, skip, solves, declared }: Block): boolean =>
  role === 'paragraph' && !skip && !solves && !declared;
const BARE_LABEL = /^\uFDDB?(\d{1,3})\uFDDC?([\t ])(?![-+*/=×÷^:<>] |x \d)(?=\S)/;
const MAYBE_LABEL = 'its first number may be the number of the question: put a dot or a bracket after it';

/** `1 ⇥ 3/4 + 1/4`: a number with no dot is a label if it counts the lines. */
function withBareNumbers(blocks: readonly Block[]): Block[] {
  const found = blocks.flatMap((block, at) => {
    const match = isLine(block) ? BARE_LABEL.exec(block.text) : null;
    return match
      ? [
          {
            at,
            number: Number(match[1]),
            isApart: match[2] === '\t' || match[0].includes('\uFDDC'),
            rest: block.text.slice(match[0].length),
          },
        ]
      : [];
  });
  const result = [...blocks];
  for (const [index, { at, number, isApart, rest }] of found.entries()) {
    const block = blocks[at] as Block;
    const counts = (offset: number): boolean => found[index + offset]?.number === number + offset;
    const isFraction = /^\(?\d+\/\d|^[½¼¾⅓⅔]/.test(rest);
    const inRun = (counts(-1) && (counts(1) || counts(-2))) || (counts(1) && counts(2));
    // In a line of several, each label stands between tabs.
    const cells = block.text.split('\t');
    const isGrid =
      isApart && cells.length % 2 === 0 && cells.every((cell, place) => (place % 2 === 0) === /^\d{1,3}$/.test(cell));
    const isCommand =
      /^[A-Z][a-z]/.test(rest) && asks(rest.replace(/\?/g, '')) && (hasFormula(rest) || isInstruction(rest));
    const isLabel = isApart
      ? (isGrid && (cells.length > 2 || !isFraction)) ||
        (!/^[\d.\t]+$/.test(rest) && !isFraction) ||
        ((counts(-1) || counts(1)) && !/^[\d.]+\t/.test(rest))
      : isCommand || (inRun && !isFraction && /^[A-Z(\d]/.test(rest) && !/^\d{3}\b/.test(rest));
    if (isLabel) {
      const text = isGrid
        ? cells
            .map((cell, place) => (place % 2 ? `${cell}\t` : `${cell}) `))
            .join('')
            .trim()
        : `${number}) ${rest}`;
      result[at] = { ...block, text };
    } else if (isFraction && (isApart || inRun))
      result[at] = { doubt: MAYBE_LABEL, ...block, text: block.text.replace('\t', ' ') };
  }
  return result;
}

const BARE_LETTER = /(?<=^|\t|^\d{1,3}[.)]? )([a-p])[ \t](?![-+*/=×÷^<>≤≥] )(?=[^\s])/g;

/** `a 2(x + 3) ⇥ b 4(y - 1)`: letters are labels if they run through the alphabet from a. */
function withBareLetters(blocks: readonly Block[]): Block[] {
  const found = blocks.flatMap((block, at) =>
    isLine(block)
      ? [...block.text.matchAll(BARE_LETTER)].map(({ 1: letter = '', index }) => ({
          at,
          index,
          rank: letter.charCodeAt(0) - 97,
        }))
      : [],
  );
  const labels = new Set<string>();
  let reached = -1;
  for (const [turn, { at, index, rank }] of found.entries()) {
    const next = found[turn + 1];
    const isLabel = rank === 0 ? next?.rank === 1 && next.at - at < 3 : rank === reached + 1 && reached >= 0;
    reached = isLabel ? rank : -1;
    if (isLabel) labels.add(`${at} ${index}`);
  }
  return blocks.map((block, at) => {
    const text =
      labels.size > 0
        ? block.text.replace(BARE_LETTER, (whole, letter: string, index: number) =>
            labels.has(`${at} ${index}`) ? `(${letter}) ` : whole,
          )
        : block.text;
    return text === block.text ? block : { ...block, text: text.replace(/^(\d+)[ \t](?=\(a\) )/, '$1) ') };
  });
}

export const withBareLabels = (blocks: readonly Block[]): Block[] => withBareNumbers(withBareLetters(blocks));
