import type { Block } from '../blocks.js';
import { ANSWER } from './answers.js';
import { cutAtLabels, leadingLabel } from './labels.js';
import {
  asks,
  hasFormula,
  hasQuantity,
  hasWords,
  headsAnswers,
  isBareMaths,
  isInstruction,
  withoutHousekeeping,
} from './wording.js';

/** A block with the text that continues it and the parts under it. */
export interface Entry extends Block {
  parts: Entry[];
  /** What works it out or answers it. */
  solutions: Block[];
  /** What stands in it or after it, and is no part of any exercise. */
  asides: Block[];
  /** What its siblings have in common: a kind of typed label, or a depth in the format's own lists. */
  level?: string;
}

/** Longer than any exercise. The cap keeps the work on pages of running text in proportion. */
const LONGEST = 4000;
const TOO_LONG = 'it is too long to be one exercise';
const FORM_FIELD = /^(name|date|period|class|score|teacher)\s*(:|_{2})/i;

const entryOf = (block: Block, level?: string): Entry => ({ ...block, level, parts: [], solutions: [], asides: [] });

/** Gives typed labels their own entries, and takes them off the text. */
function labelled(blocks: readonly Block[]): Entry[] {
  let lastLetter = '';
  return blocks.flatMap((block): Entry[] => {
    const listLevel = block.depth ? `depth ${block.depth}` : `bullet ${block.indent}`;
    if (block.skip || block.solves || block.verbatim) return [entryOf(block, listLevel)];
    if (block.text.length > LONGEST)
      return [entryOf({ ...block, text: block.text.slice(0, LONGEST), doubt: TOO_LONG })];
    const isExercise = /^(problem|question|exercise|example|task) #?\d+[.:]?$/i.test(block.text);
    if (block.role === 'heading' && !isExercise) return [entryOf(block)];
    return cutAtLabels(block.text).flatMap((text, index, pieces): Entry[] => {
      const label = leadingLabel(text, lastLetter);
      const isListed = block.role === 'item' && index === 0;
      const bullet = /^[•◦▪‣●]\s*(.*)/s.exec(text)?.[1];
      if (bullet !== undefined) return [entryOf({ ...block, role: 'item', text: bullet }, listLevel)];
      if (!label)
        return [isListed ? entryOf({ ...block, text }, listLevel) : entryOf({ ...block, role: 'paragraph', text })];
      if (label.style === 'lower') lastLetter = label.name;
      else if (label.style === 'number') lastLetter = '';
      const isNested = isListed && (block.label || block.id || block.declared === 'exercise');
      const { line, page, doubt, figure, indent, depth, stem, readBy, answer, options, note } = block;
      const known = index === 0 && pieces.length === 1 && !isNested ? { answer, options, note } : {};
      const typed = entryOf(
        {
          ...known,
          role: 'item',
          text: label.rest,
          label: label.name,
          line,
          page,
          doubt,
          figure,
          indent,
          depth,
          stem,
          readBy,
        },
        label.style,
      );
      return isNested ? [entryOf({ ...block, text: '' }, listLevel), typed] : [typed];
    });
  });
}

function append(entry: Entry, more: Block): void {
  if (entry.text.length < LONGEST) entry.text = [entry.text, more.text].filter(Boolean).join('\n');
  else if (!ANSWER.test(entry.text)) entry.doubt ??= TOO_LONG;
  entry.figure ||= more.figure;
  entry.doubt ??= more.doubt;
  entry.readBy ??= more.readBy;
}

const endsMidSentence = (text: string): boolean =>
  /([-+*/=×÷,(]|\b(the|a|an|of|and|is|to|by|than|for|with))$/.test(text) && !/[\d)|a-z] ?=$/.test(text);

const isUnfinishedStory = (text: string): boolean =>
  hasWords(text) && !asks(text) && (/^[A-Z][a-z]* /.test(text) || text.endsWith('.'));

/** Whether a paragraph goes on with the item before it, where the format does not say. */
function continuesItem(item: Entry, paragraph: Entry, next: Entry | undefined): boolean {
  if (paragraph.text === '' || item.text === '' || ANSWER.exec(paragraph.text)?.index === 0) return true;
  if (item.declared === 'cell' || (item.solutions.length > 0 && hasQuantity(paragraph.text))) return false;
  // An instruction for the next items may be centred, and so seem to be indented.
  const isCentred =
    (paragraph.indent ?? 0) > (item.indent ?? 0) + 12 && next?.role === 'item' && isInstruction(paragraph.text);
  if ((paragraph.indent ?? 0) > (item.indent ?? 0) + 1) return !isCentred;
  if (paragraph.tight && (endsMidSentence(item.text) || /^[a-z]{2,} /.test(paragraph.text))) return true;
  if (isInstruction(paragraph.text))
    return (
      isUnfinishedStory(item.text) &&
      !/\b(following|each|these)\b/.test(paragraph.text) &&
      (next?.role !== 'item' || paragraph.tight === true)
    );
  if (isBareMaths(paragraph.text))
    return paragraph.tight === true || !hasFormula(item.text) || /system|simultaneous/i.test(item.text);
  if (asks(paragraph.text) && hasWords(item.text) && !asks(item.text)) return true;
  return (
    paragraph.tight === true && hasWords(item.text) && (hasQuantity(paragraph.text) || /[.?]$/.test(paragraph.text))
  );
}

const isOneEquation = (text: string): boolean => isBareMaths(text) && text.split(/[=<>≤≥]+/).length === 2;

/** Whether a line goes on with the one before it, and is not the next problem of a list without numbers. */
function continuesParagraph(last: Entry, line: Entry, inSystems: boolean): boolean {
  if (line.text === '' || ANSWER.exec(line.text)?.index === 0) return true;
  if (inSystems && isOneEquation(line.text) && last.text.split('\n').every(isOneEquation))
    return line.tight === true || !last.text.includes('\n');
  if (isInstruction(last.text) && (isBareMaths(line.text) || hasFormula(line.text))) return false;
  const isStory = hasWords(last.text) && hasQuantity(last.text) && !asks(last.text) && last.text.endsWith('.');
  if (
    isStory &&
    /^(how|what|find|calculate|determine|work out|when|who|which)\b/i.test(line.text) &&
    !hasFormula(line.text)
  )
    return true;
  if (!line.tight) return false;
  if (endsMidSentence(last.text) || /^([=+×÷*/]|(when|where|if|for|and|given)\b)/.test(line.text)) return true;
  if (/^(round|give|leave|express) (your|the answer|to|answers?)\b/i.test(line.text)) return true;
  if (
    /^(solve|simplify|evaluate|expand|factor|find|what|how|prove)\b/i.test(line.text) &&
    hasQuantity(line.text) &&
    !isStory
  )
    return false;
  if (isStory) return hasWords(line.text) && !(asks(line.text) && hasFormula(line.text));
  if (/system|simultaneous/i.test(last.text) && isOneEquation(line.text)) return true;
  const isWrapped = hasWords(last.text) && !/[.?!:]$/.test(last.text) && hasWords(line.text);
  return isWrapped && (/^[a-z]/.test(line.text) ? last.text.length > 30 : last.text.length > 55 && !asks(last.text));
}

/** Lines of working that follow one another are one solution. */
function addSolution(entry: Entry, block: Block): void {
  const last = entry.solutions.at(-1);
  if (last?.solves === 'line' && block.solves === 'line') last.text += `\n${block.text}`;
  else entry.solutions.push({ ...block });
}

/** Which of the open items `entry` is the next one after, or -1. Indented lists may number each level alike. */
function siblingOf(entry: Entry, open: readonly Entry[]): number {
  const offset = ({ indent = 0 }: Entry): number => (entry.indent ?? 0) - indent;
  const [nearest] = open
    .filter(({ level }) => level === entry.level)
    .sort((a, b) => Math.abs(offset(a)) - Math.abs(offset(b)));
  const startsSublist =
    nearest !== undefined && /^[1a]$/.test(entry.label ?? '') && offset(nearest) > 1.5 && hasWords(nearest.text);
  return nearest && !startsSublist ? open.indexOf(nearest) : -1;
}

/** The document as a tree of headings, paragraphs, exercises and their parts. */
export function outline(blocks: readonly Block[]): Entry[] {
  const top: Entry[] = [];
  let open: Entry[] = [];
  let inSystems = false;
  const entries = labelled(blocks).filter(
    ({ role, text, figure }) =>
      role !== 'paragraph' ||
      figure ||
      !((FORM_FIELD.test(text) && !text.includes('=')) || (text && !withoutHousekeeping(text))),
  );
  for (const [index, entry] of entries.entries()) {
    if (entry.skip || entry.solves) {
      const host = open.findLast(({ depth }) => (depth ?? 0) <= (entry.depth ?? Infinity)) ?? top.at(-1);
      const question = host?.option ? open.at(-2) : host;
      if (question && entry.solves) addSolution(question, entry);
      else if (host) host.asides.push(entry);
      else top.push({ ...entry, skip: entry.skip ?? 'it is a solution with no exercise' });
      continue;
    }
    if (entry.role === 'item') {
      const sibling = siblingOf(entry, open);
      if (sibling >= 0) open = open.slice(0, sibling);
      else if (entry.level?.startsWith('depth'))
        open = open.filter(
          ({ depth, text }) =>
            (depth ?? 0) < (entry.depth ?? 0) &&
            (depth !== undefined ||
              entry.label?.match(/^\D/) ||
              (entry.declared === 'cell' && !entry.label && isInstruction(text))),
        );
      else {
        const isUnder = (parent: Entry): boolean =>
          parent.depth !== undefined && entry.depth !== undefined
            ? parent.depth <= entry.depth
            : (parent.indent ?? 0) + 1 < (entry.indent ?? 0) ||
              (parent.label !== undefined &&
                (entry.level !== 'number' || (parent.level !== 'lower' && isInstruction(parent.text))));
        open = open.filter(
          (parent) =>
            isUnder(parent) && !(parent.declared === 'cell' && isBareMaths(parent.text) && entry.level === 'number'),
        );
      }
      (open.at(-1)?.parts ?? top).push(entry);
      open.push(entry);
      continue;
    }
    const [item, last] = [open.at(-1), top.at(-1)];
    const owner =
      entry.depth === undefined ? undefined : open.findLast(({ depth }) => (depth ?? 0) <= (entry.depth ?? 0));
    if (
      entry.role === 'heading' ||
      entry.declared === 'instruction' ||
      (!owner && headsAnswers(entry.text) && entries[index + 1]?.role === 'item')
    ) {
      // A heading between the items of one list starts a new group of them.
      open = [];
      top.push(entry);
    } else if (item && (owner || continuesItem(item, entry, entries[index + 1]))) {
      const isWrapped = entry.tight && (entry.indent ?? 0) > (item.indent ?? 0) + 1 && hasWords(item.text);
      const startsGroup =
        !isWrapped &&
        ANSWER.exec(entry.text)?.index !== 0 &&
        entries[index + 1]?.role === 'item' &&
        isInstruction(entry.text) &&
        entries[index + 1]?.level === open[0]?.level &&
        item.text !== '' &&
        !isUnfinishedStory(item.text);
      if (startsGroup) {
        open = [];
        top.push(entry);
      } else if (
        owner &&
        owner.parts.length > 0 &&
        owner === open.at(-2) &&
        !entry.figure &&
        !hasQuantity(entry.text) &&
        !asks(entry.text)
      )
        continue;
      else append(owner ?? item, entry);
    } else if (
      !item &&
      last?.role === 'paragraph' &&
      !last.skip &&
      last.solutions.length === 0 &&
      continuesParagraph(last, entry, inSystems)
    )
      append(last, entry);
    else {
      open = [];
      top.push(entry);
    }
    if (top.at(-1) === entry && !isBareMaths(entry.text)) inSystems = /system|simultaneous/i.test(entry.text);
  }
  return top;
}
