import { addressOf } from '../../library/course-links.js';
import { policyHash } from '../../support/hashes.js';
import { readAsset } from '../../support/package-files.js';
import { kindsOf } from '../../support/search.js';
import { counted, escapeHtml, shortened } from '../../support/text.js';
import { chaptersOf, isAside, type ManifestLine, numberOf, placeOf } from './manifest.js';

export const INDEX_MARK = '<meta name="generator" content="stepwise batch">';

/** A longer course starts with its chapters closed. */
const MOST_OPEN_LINES = 600;

const LABELS = {
  proved: '✓ Proved',
  unproved: '? Not proved',
  declined: 'Declined',
  failed: '✕ Failed',
  skipped: 'Skipped',
} as const;
type Standing = keyof typeof LABELS;

const standingOf = ({ status, proof }: ManifestLine): Standing => (status === 'done' ? (proof ?? 'unproved') : status);
const isFlagged = ({ flags = [] }: ManifestLine): boolean => flags.some((flag) => !flag.startsWith('read-by'));

const SIGNS: readonly (readonly [RegExp, string])[] = [
  [/&lt;=/g, '≤'],
  [/&gt;=/g, '≥'],
  [/!=/g, '≠'],
  [/\bsqrt\((\d+|[a-z])\)/g, '√$1'],
  [/\bsqrt(?=\()/g, '√'],
  [/(?<=[\w)] ?)\*(?= ?[\w(])/g, '·'],
  [/(?<=^|[ (^])-(?=[\w( .√])/g, '−'],
  [/\^(?:\(([^()^]{1,20})\)|(−?(?:\d+(?:\.\d+)?|[a-z])))/gi, '<sup>$1$2</sup>'],
];

/** Plain notation made easier on the eye. The text is escaped first, so it stays text. */
const typeset = (text: string): string =>
  SIGNS.reduce((html, [pattern, sign]) => html.replace(pattern, sign), escapeHtml(shortened(text, 400)));

function writeLine(line: ManifestLine, number: number | '', chapterSource: string, isUnderNewHeading: boolean): string {
  const standing = standingOf(line);
  const text = line.problem ? typeset(line.problem) : escapeHtml(line.source);
  const address = line.html && addressOf(line.html);
  const isUnsure = line.flags?.some((flag) => flag.startsWith('read-by'));
  const notes = [line.reason, isUnsure && 'It was read from a picture or by a model: check the text.'].filter(Boolean);
  const place = line.problem && (notes.length > 0 || line.source !== chapterSource) ? placeOf(line) : '';
  const search = [line.id, line.heading, kindsOf(line.problem), line.title, line.problem !== line.title && line.problem]
    .filter(Boolean)
    .join('|');
  return [
    `<li class="${standing}${isFlagged(line) ? ' flagged' : ''}${isAside(line) ? ' aside' : ''}" data-words="${escapeHtml(shortened(search, 800))}"${isAside(line) ? ' hidden' : ''}>`,
    isUnderNewHeading ? `<h3>${escapeHtml(line.heading ?? '')}</h3>` : '',
    `<span class=number>${escapeHtml(numberOf(line)) || (line.problem && !isAside(line) ? number : '')}</span><div>`,
    address ? `<a href="${address}">${text}</a>` : `<span>${text}</span>`,
    line.answer ? `<p class=answer>${typeset(line.answer)}</p>` : '',
    notes.length > 0 ? `<p class=reason>${escapeHtml(notes.join(' '))}</p>` : '',
    place && `<p class=place>${escapeHtml(place)}</p>`,
    `</div><span class=status>${LABELS[standing]}</span></li>`,
  ].join('');
}

function writeBar(lines: readonly ManifestLine[]): string {
  const wanted = lines.filter(({ status }) => status !== 'skipped');
  let x = 0;
  const parts = (['proved', 'unproved', 'failed'] as const).map((standing) => {
    const width = wanted.filter((line) => standingOf(line) === standing).length;
    x += width;
    return width > 0 ? `<rect class=${standing} x="${x - width}" width="${width}" height="1"/>` : '';
  });
  return `<svg class=bar viewBox="0 0 ${wanted.length || 1} 1" preserveAspectRatio=none aria-hidden=true>${parts.join('')}</svg>`;
}

function writeLines({ lines, source }: { lines: readonly ManifestLine[]; source: string }): string[] {
  let [number, heading]: [number, string | undefined] = [0, undefined];
  // Among a sheet's own numbers, ours would mislead.
  const isNumbered = lines.some(numberOf);
  return lines.map((line) => {
    const isNew = !isAside(line) && line.heading !== undefined && line.heading !== heading;
    if (!isAside(line)) [number, heading] = [number + 1, line.heading];
    return writeLine(line, isNumbered ? '' : number, source, isNew);
  });
}

const lessonsIn = (lines: readonly ManifestLine[]): number => lines.filter(({ status }) => status === 'done').length;

function writeFilters(lines: readonly ManifestLine[]): string {
  const count = (standing: string): number => lines.filter((line) => standingOf(line) === standing).length;
  const filters: [string, string, number][] = [
    ['', 'All', lines.filter((line) => !isAside(line)).length],
    ...Object.entries(LABELS).map(([name, label]): [string, string, number] => [
      name,
      label.replace(/^\W+/, ''),
      count(name),
    ]),
    ['flagged', 'Flagged', lines.filter(isFlagged).length],
  ];
  return filters
    .filter(([name, , count]) => count > 0 || name === '')
    .map(
      ([name, label, count]) =>
        `<label><input type=radio name=show value="${name}"${name ? '' : ' checked'}><span>${label} <b>${count}</b></span></label>`,
    )
    .join('');
}

/** The front page of a course: one file that works from disk. `unfinished` problems have no line yet. */
export function indexPage(title: string, lines: readonly ManifestLine[], unfinished = 0): string {
  const [script, style] = [readAsset('course.js').trim(), readAsset('course.css').trim()];
  const policy = `default-src 'none';script-src ${policyHash(script)};style-src ${policyHash(style)};img-src data:;base-uri 'none';form-action 'none'`;
  const chapters = chaptersOf(lines);
  const contents = chapters.map(
    (chapter, at) =>
      `<li><a href="#chapter-${at + 1}"><span>${escapeHtml(chapter.title)}</span> <small>${lessonsIn(chapter.lines)}</small></a></li>`,
  );
  const sections = chapters.map((chapter, at) =>
    [
      `<details id=chapter-${at + 1}${lines.length <= MOST_OPEN_LINES || chapters.length === 1 ? ' open' : ''}>`,
      `<summary><h2>${escapeHtml(chapter.title)}</h2><small>${counted(lessonsIn(chapter.lines), 'lesson')}</small>${writeBar(chapter.lines)}</summary><ol>`,
      ...writeLines(chapter),
      '</ol></details>',
    ].join('\n'),
  );
  const proved = lines.filter(({ proof }) => proof === 'proved').length;
  const [lessons, leftOut] = [
    lessonsIn(lines),
    lines.filter(({ status }) => status === 'declined' || status === 'failed').length,
  ];
  const account = [
    `${counted(lessons, 'lesson')} in ${counted(chapters.length, 'chapter')}${lessons > 0 ? `, ${proved === lessons ? 'all' : proved} proved` : ''}.`,
    leftOut > 0 && `${leftOut} left out, each with its reason.`,
    unfinished > 0 && `${counted(unfinished, 'problem')} still to do.`,
  ];
  return [
    '<!DOCTYPE html>',
    `<html lang="en"><head><meta charset="utf-8">${INDEX_MARK}`,
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width,initial-scale=1"><link rel=icon href="data:,">',
    `<title>${escapeHtml(title)}</title><style>${style}</style></head><body>`,
    `<header><h1>${escapeHtml(title)}</h1><p>${account.filter(Boolean).join(' ')}</p>${writeBar(lines)}</header>`,
    `<nav aria-label="Chapters"><ol>${contents.join('')}</ol></nav><main>`,
    '<div role=search hidden><input type=search id=search aria-label="Search the problems" placeholder="Search the problems">',
    '<label id=answers><input type=checkbox> Show answers</label>',
    `<div id=filters role=radiogroup aria-label="Show">${writeFilters(lines)}</div><p id=found role=status></p></div>`,
    ...sections,
    `</main><script>${script}</script></body></html>\n`,
  ].join('\n');
}
