import { createHash } from 'node:crypto';
import { Zip, ZipDeflate, zipSync } from 'fflate';
import { unverifiedCode } from '../../page/freeform.js';
import { StepwiseError } from '../../support/errors.js';
import { readAsset } from '../../support/package-files.js';
import { escapeHtml, shortened } from '../../support/text.js';
import { KEY_LENGTH } from './standing.js';

export interface ScormLesson {
  readonly title: string;
  /** Tells the lesson apart in its package, and keeps a learner's record with it when the package is replaced. */
  readonly name: string;
  /** Called once, when the page is packed. */
  readonly page: () => string;
}

export interface ScormChapter {
  readonly title: string;
  readonly lessons: readonly ScormLesson[];
}

/** A plain zip holds 65,535 files. */
const MOST_LESSONS = 32_000;
const STYLE = [
  'html{color-scheme:light dark}html,body{height:100%;margin:0}body{display:flex;flex-direction:column}',
  'main{flex:1;min-height:0}iframe{display:block;width:100%;height:100%;border:0}[hidden]{display:none}',
  'nav:not([hidden]){display:flex;flex-wrap:wrap;gap:8px;align-items:center;padding:8px;font:15px system-ui,sans-serif}',
  'select{flex:1 1 160px;min-width:0;width:160px}select,button{font:inherit;min-height:44px}',
].join('');

const idOf = (name: string): string => createHash('sha256').update(name).digest('hex').slice(0, 16);
const titleXml = (title: string): string =>
  `<title>${escapeHtml(shortened(title.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '), 190))}</title>`;

const pathOf = ({ name }: ScormLesson): string => `pages/${idOf(name)}.html`;

function manifestXml(title: string, id: string, lessons: readonly ScormLesson[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<manifest identifier="stepwise-${idOf(title)}" version="1.0" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">`,
    '<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>',
    `<organizations default="course"><organization identifier="course">${titleXml(title)}`,
    `<item identifier="item-${id}" identifierref="lesson-${id}">${titleXml(title)}</item>`,
    '</organization></organizations><resources>',
    `<resource identifier="lesson-${id}" type="webcontent" adlcp:scormtype="sco" href="${id}.html">`,
    ...lessons.map((lesson) => `<file href="${pathOf(lesson)}"/>`),
    `<file href="${id}.html"/></resource>`,
    '</resources></manifest>\n',
  ].join('\n');
}

/** A short key for a lesson that no other in the course has. */
function freeKey(name: string, taken: Set<string>): string {
  const key = BigInt(`0x${idOf(name)}`)
    .toString(36)
    .slice(-KEY_LENGTH);
  if (taken.has(key)) return freeKey(`${name} `, taken);
  taken.add(key);
  return key;
}

function optionFor(lesson: ScormLesson, page: string, key: string): string {
  const marks =
    unverifiedCode(page) !== undefined ? ' data-silent' : page.includes('<section class=asking>') ? ' data-tasks' : '';
  return `<option value="${key}" data-page="${pathOf(lesson)}"${marks}>${escapeHtml(shortened(lesson.title, 100))}</option>`;
}

/** Lessons run in a sandbox, so only this page can reach the learning management system. */
function launchPage(title: string, menu: string, isCourse: boolean): string {
  return [
    '<!DOCTYPE html>',
    '<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">',
    `<link rel=icon href="data:,"><title>${escapeHtml(title)}</title><style>${STYLE}</style></head><body>`,
    `<nav aria-label="Course"${isCourse ? '' : ' hidden'}><select aria-label="Lesson">${menu}</select>`,
    '<button>Next lesson</button><output></output></nav><main>',
    `<iframe title="${escapeHtml(title)}" sandbox="allow-scripts"></iframe>`,
    `</main><script>${readAsset('scorm.js').trim()}</script></body></html>\n`,
  ].join('\n');
}

/**
 * A SCORM 1.2 package. A whole course is one SCO with one score, since Moodle grades several by the highest.
 * The same lessons always give the same bytes.
 */
export function scormPackage(title: string, chapters: readonly ScormChapter[]): Uint8Array {
  const lessons = chapters.flatMap((chapter) => chapter.lessons);
  if (lessons.length > MOST_LESSONS)
    throw new StepwiseError('limit-exceeded', 'The course is past the limit of 32,000 lessons for one SCORM package.');
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(Buffer.from(chunk));
  });
  const add = (name: string, text: string): void => {
    const file = new ZipDeflate(name);
    file.mtime = new Date(2000, 0, 1);
    zip.add(file);
    file.push(Buffer.from(text), true);
  };
  const id = idOf(title);
  add('imsmanifest.xml', manifestXml(title, id, lessons));
  const keys = new Set<string>();
  const groups = chapters.map((chapter) => {
    const options = chapter.lessons.map((lesson) => {
      const page = lesson.page();
      add(pathOf(lesson), page);
      return optionFor(lesson, page, freeKey(lesson.name, keys));
    });
    return `<optgroup label="${escapeHtml(chapter.title)}">${options.join('')}</optgroup>`;
  });
  add(`${id}.html`, launchPage(title, groups.join('\n'), lessons.length > 1));
  zip.end();
  return Buffer.concat(chunks);
}

/** A package of one page that talks to the learning management system itself, as a practice page does. */
export function ownScoPackage(title: string, page: string): Uint8Array {
  const id = idOf(page);
  const files = { 'imsmanifest.xml': Buffer.from(manifestXml(title, id, [])), [`${id}.html`]: Buffer.from(page) };
  return zipSync(files, { mtime: new Date(2000, 0, 1) });
}
