import { stripVTControlCharacters } from 'node:util';
import { limitOf } from '../../support/limits.js';
import { type Block, FIGURE, finishBlock } from '../blocks.js';
import { settleMarks, subscript, superscript } from '../maths/notation.js';
import { withPlainMaths } from '../maths/tex.js';

const keepLineCount = (removed: string): string => removed.replace(/[^\n]/g, '');

/** Puts each displayed formula on the line where it starts. Later lines keep their numbers. */
const foldDisplays = (source: string): string =>
  source.replace(
    /\$\$.{0,2000}?\$\$|\\\[.{0,2000}?\\\]|\\begin\{([a-z]+\*?)\}.{0,2000}?\\end\{\1\}/gs,
    (formula) => formula.replaceAll('\n', ' ') + keepLineCount(formula).replaceAll('\n', '\n\uFDD7'),
  );

function linesToBlocks(source: string, read: (line: string, next: string) => Block): Block[] {
  const blocks: Block[] = [];
  const lines = foldDisplays(stripVTControlCharacters(source)).split('\n');
  let tight = false;
  for (const [index, folded] of lines.entries()) {
    if (folded === '\uFDD7') continue;
    const raw = folded.replace('\uFDD7', '');
    const content = raw.trim().slice(0, limitOf('problemText'));
    const isBlank = /^[-=_*~\s]*$/.test(content);
    if (!isBlank) {
      const indent = raw.slice(0, raw.length - raw.trimStart().length).replaceAll('\t', '    ').length;
      const block = read(content.replace(/ {3,}/g, '\t'), lines[index + 1] ?? '');
      blocks.push(finishBlock({ ...block, line: index + 1, indent, tight }));
    }
    tight = !isBlank;
  }
  return blocks.filter((block) => block.text || block.figure);
}

/** A line over a row of dashes is a heading, unless it is the top of a typed fraction. */
function underlined(text: string, next: string): Partial<Block> {
  if (!/^\s*(={3,}|-{3,})[-= ]*$/.test(next)) return {};
  return /[a-z]{4}/i.test(text) ? { role: 'heading' } : { doubt: 'a fraction drawn with dashes was not read' };
}

export function readPlainText(source: string): Block[] {
  // One leading dash is a minus sign. Several, each with a space after it, are bullets.
  const hasBullets = /^[ \t]*[-*] \S.*\n\s*[-*] \S/m.test(source);
  const hasCrampedNumbers = /^1\.\S.*\n\s*2\.\S.*\n\s*3\./m.test(source);
  return linesToBlocks(source, (line, next) => {
    const heading = /^#+\s+(.*)/.exec(line)?.[1];
    const bullet = hasBullets ? /^[-*] (.*)/.exec(line)?.[1] : undefined;
    const text = withPlainMaths(heading ?? bullet ?? line.replace(/^(\d+\.)(?=[A-Za-z(-])/, '$1 '));
    const doubt =
      hasCrampedNumbers && /^\d+\.\d/.test(text)
        ? 'its first digits may be its number: put a space after the number'
        : undefined;
    return {
      role: heading ? 'heading' : bullet ? 'item' : 'paragraph',
      text,
      ...(doubt && { doubt }),
      ...underlined(text, next),
    };
  });
}

const ENTITIES = new Map(
  Object.entries({
    lt: '<',
    gt: '>',
    amp: '&',
    nbsp: ' ',
    emsp: '\t',
    le: '≤',
    ge: '≥',
    ne: '≠',
    minus: '-',
    times: '×',
    divide: '÷',
    deg: '°',
    pi: 'π',
    sup2: '²',
    sup3: '³',
  }),
);

// An asterisk between operands is a product: emphasis must start and end at the edge of a word.
const markdownProse = (text: string): string =>
  settleMarks(
    text
      .replace(/!\[[^\]]*\]\([^)]*\)|!\[\[[^\]]*\]\]|<img\b[^>]*>/g, FIGURE)
      .replace(/\[([^\]]*[a-z]{3}[^\]]*)\]\((?:https?:|[#./]|[\w-]+\.[a-z])[^)]*\)/gi, '$1')
      .replace(/<sup>(.*?)<\/sup>/g, (_, exponent: string) => superscript(exponent))
      .replace(/<sub>(.*?)<\/sub>/g, (_, index: string) => subscript(index))
      .replace(/(?<=[\w)])\^(-?\w+)\^(?!\w)|(?<=[\w)])\^([-−]\d+)\^/g, (_, exponent?: string, negative = '') =>
        superscript(exponent ?? negative),
      )
      .replace(/<br\s*\/?>/g, '\n')
      .replace(/<\/?(?:b|i|u|p|em|strong|span|div|center|details|summary|font)(?:\s+[\w-]+=[^<>]*)?>|`/g, '')
      .replace(/(?<![A-Za-z)*])\*([a-zA-Z])\*(?![\w(])/g, '$1')
      .replace(/&(\w+);/g, (entity, name: string) => ENTITIES.get(name) ?? entity)
      .replace(/\\([\\`*_{}#+.!$&%<>|-])/g, '$1'),
  );

const withoutEmphasis = (line: string): string =>
  line.replace(/(?<![\w)*\\])(\*{1,3}|_{1,2})(?![\s*_])(.+?)(?<![\s*_\\])\1(?![\w(*])/g, '$2');

/** `1\)` and `\(a\)` are how Markdown writes a label that is not to start a list. */
const withPlainLabels = (line: string): string =>
  line.replace(
    /(^|\| +| {2}|\t)(\\\()?(\d+|[a-z])\\\)(?= +(?![a-z]{2,} |=))/g,
    (label, before: string, open, name: string, at: number) =>
      /\\\((?!.*\\\))/.test(line.slice(0, at)) ? label : `${before}${open ? '(' : ''}${name})`,
  );

function markdownLine(line: string, next: string): Block {
  const inline = (text: string): string => withPlainMaths(withoutEmphasis(text), markdownProse);
  const content = withPlainLabels(line.replace(/^(>\s+)+/, ''));
  const heading = /^#{1,6}\s+(.*?)[\s#]*$/.exec(content)?.[1];
  if (heading !== undefined) return { role: 'heading', text: inline(heading) };
  if (/^\|.*\|$/.test(content) && /^\| |^\|[-:]{2}/.test(content)) {
    const cells = /^[-:|\s]+$/.test(content) ? '' : inline(content.slice(1, -1)).replace(/\s\|\s/g, '\t');
    const holdsExercises = /^\s*\(?(\d+|[a-z])[.)]\s/.test(cells) || /[=<>]/.test(cells);
    return { role: 'paragraph', text: holdsExercises ? cells : cells && FIGURE };
  }
  const bullet = /^[-*+]\s+(?:\[[ x]\]\s+)?(.*)/.exec(content)?.[1];
  const text = inline(bullet ?? content);
  return bullet === undefined ? { role: 'paragraph', text, ...underlined(text, next) } : { role: 'item', text };
}

export const readMarkdown = (source: string): Block[] =>
  linesToBlocks(
    source
      .replace(/^---\n\w[^\n]*:.*?\n---(?=\n)/s, keepLineCount)
      .replace(/<!--.*?-->|<(style|script)\b.*?<\/\1>/gs, keepLineCount)
      .replace(/```math\n(.*?)\n```/gs, (_, formula: string) => `$$\n${formula}\n$$`)
      .replace(/^[ \t]*(```|~~~).*$/gm, ''),
    markdownLine,
  );
