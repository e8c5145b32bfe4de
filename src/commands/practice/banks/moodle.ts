import { GENERATOR } from '../pages/html.js';
import { letterOf } from '../pages/worksheet.js';
import type { Exercise } from '../problems.js';
import { type Question, questionOf, xmlText } from './question.js';

const html = (element: string, text: string, attributes = ''): string =>
  `<${element}${attributes} format="html"><text>${xmlText(text)}</text></${element}>`;

function answersOf(question: Question): [type: string, xml: string] {
  if (question.kind === 'essay') return ['essay', '<responseformat>editor</responseformat>'];
  if (question.kind === 'number')
    return [
      'numerical',
      `<answer fraction="100"><text>${question.value}</text><tolerance>${question.tolerance}</tolerance></answer>`,
    ];
  const options = question.options.map((option, at) =>
    html('answer', option, ` fraction="${at === question.right ? 100 : 0}"`),
  );
  return [
    'multichoice',
    `<single>true</single><shuffleanswers>true</shuffleanswers><answernumbering>abc</answernumbering>${options.join('')}`,
  ];
}

/** Moodle XML. Questions go to the category chosen on import, and their names tell the versions apart. */
export function moodleXml(title: string, versions: readonly (readonly Exercise[])[]): string {
  const questions = versions.flatMap((exercises, version) =>
    exercises.map(questionOf).map((question, at) => {
      const [type, answers] = answersOf(question);
      const place = `${versions.length > 1 ? letterOf(version) : ''}${String(at + 1).padStart(String(exercises.length).length, '0')}`;
      return [
        `<question type="${type}"><name><text>${xmlText(`${title} ${place}`)}</text></name>`,
        html('questiontext', `<p>${question.text}</p>`),
        html('generalfeedback', question.feedback),
        `<defaultgrade>1</defaultgrade>${answers}</question>`,
      ].join('\n');
    }),
  );
  return ['<?xml version="1.0" encoding="UTF-8"?>', `<!-- ${GENERATOR} -->`, '<quiz>', ...questions, '</quiz>\n'].join(
    '\n',
  );
}
