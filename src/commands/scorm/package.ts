import { createHash } from 'node:crypto';
import { Zip, ZipDeflate } from 'fflate';
import { unverifiedCode } from '../../page/freeform.js';
import { StepwiseError } from '../../support/errors.js';
import { readAsset } from '../../support/package-files.js';
import { escapeHtml, shortened } from '../../support/text.js';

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

/** A plain zip holds 65,535 files, and a lesson takes two. */
const MOST_LESSONS = 32_000;
const STYLE = 'html,body,main,iframe{display:block;width:100%;height:100%;margin:0;border:0}';

const idOf = (name: string): string => createHash('sha256').update(name).digest('hex').slice(0, 16);
const titleXml = (title: string): string =>
  `<title>${escapeHtml(shortened(title.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '), 190))}</title>`;

function manifestXml(title: string, chapters: readonly ScormChapter[]): string {
  const item = ({ name, title }: ScormLesson): string =>
    `<item identifier="item-${idOf(name)}" identifierref="lesson-${idOf(name)}">${titleXml(title)}</item>`;
  const items = chapters.flatMap(({ title, lessons }, at) =>
    chapters.length === 1
      ? lessons.map(item)
      : [`<item identifier="chapter-${at + 1}">${titleXml(title)}`, ...lessons.map(item), '</item>'],
  );
  const resources = chapters
    .flatMap(({ lessons }) => lessons.map(({ name }) => idOf(name)))
    .map(
      (id) =>
        `<resource identifier="lesson-${id}" type="webcontent" adlcp:scormtype="sco" href="${id}.html">` +
        `<file href="${id}.html"/><file href="pages/${id}.html"/></resource>`,
    );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<manifest identifier="stepwise-${idOf(title)}" version="1.0" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">`,
    '<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>',
    `<organizations default="course"><organization identifier="course">${titleXml(title)}`,
    ...items,
    '</organization></organizations><resources>',
    ...resources,
    '</resources></manifest>\n',
  ].join('\n');
}

/** The lesson runs in a sandbox, so only this page can reach the learning management system. */
function launchPage({ name, title }: ScormLesson, page: string): string {
  const marks =
    unverifiedCode(page) !== undefined ? ' data-silent' : page.includes('<section class=asking>') ? ' data-tasks' : '';
  return [
    '<!DOCTYPE html>',
    '<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">',
    `<link rel=icon href="data:,"><title>${escapeHtml(title)}</title><style>${STYLE}</style></head><body><main>`,
    `<iframe title="${escapeHtml(title)}" sandbox="allow-scripts" data-page="pages/${idOf(name)}.html"${marks}></iframe>`,
    `</main><script>${readAsset('scorm.js').trim()}</script></body></html>\n`,
  ].join('\n');
}

/** A SCORM 1.2 package with one SCO for each lesson. The same lessons always give the same bytes. */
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
  add('imsmanifest.xml', manifestXml(title, chapters));
  for (const lesson of lessons) {
    const page = lesson.page();
    add(`${idOf(lesson.name)}.html`, launchPage(lesson, page));
    add(`pages/${idOf(lesson.name)}.html`, page);
  }
  zip.end();
  return Buffer.concat(chunks);
}
