// QTI 1.2, as Canvas takes it.
import { createHash } from 'node:crypto';
import { zipSync } from 'fflate';
import { Rational } from '../../../expr/rational.js';
import { GENERATOR } from '../pages/html.js';
import { letterOf } from '../pages/worksheet.js';
import type { Exercise } from '../problems.js';
import { WORDS } from '../words.js';
import { type Question, questionOf, xmlText } from './question.js';

const HEAD = '<?xml version="1.0" encoding="UTF-8"?>';
const material = (html: string): string =>
  `<material><mattext texttype="text/html">${xmlText(html)}</mattext></material>`;
const field = (label: string, entry: string): string =>
  `<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`;

function responseOf(question: Question): [type: string, response: string, condition?: string] {
  const typed = (attributes: string): string =>
    `<response_str ident="response1" rcardinality="Single"><render_fib${attributes}><response_label ident="answer1"/></render_fib></response_str>`;
  if (question.kind === 'essay') return ['essay_question', typed('')];
  if (question.kind === 'number') {
    const [value, tolerance] = [Rational.fromDecimal(question.value), Rational.fromDecimal(question.tolerance)];
    const bounds = `<vargte respident="response1">${value.sub(tolerance).toDecimal()}</vargte><varlte respident="response1">${value.add(tolerance).toDecimal()}</varlte>`;
    return [
      'numerical_question',
      typed(' fibtype="Decimal"'),
      `<or><varequal respident="response1">${question.value}</varequal><and>${bounds}</and></or>`,
    ];
  }
  const labels = question.options.map(
    (option, at) => `<response_label ident="option${at + 1}">${material(option)}</response_label>`,
  );
  return [
    'multiple_choice_question',
    `<response_lid ident="response1" rcardinality="Single"><render_choice>${labels.join('')}</render_choice></response_lid>`,
    `<varequal respident="response1">option${question.right + 1}</varequal>`,
  ];
}

function itemOf(question: Question, ident: string, title: string): string {
  const [type, response, condition] = responseOf(question);
  return [
    `<item ident="${ident}" title="${title}">`,
    `<itemmetadata><qtimetadata>${field('question_type', type)}${field('points_possible', '1')}</qtimetadata></itemmetadata>`,
    `<presentation>${material(`<p>${question.text}</p>`)}${response}</presentation>`,
    '<resprocessing><outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>',
    `<respcondition continue="No"><conditionvar>${condition ?? '<other/>'}</conditionvar>${condition ? '<setvar action="Set" varname="SCORE">100</setvar>' : ''}</respcondition>`,
    '</resprocessing></item>',
  ].join('\n');
}

/** A zip with one quiz for each version. The same problems always give the same bytes. */
export function qtiPackage(title: string, versions: readonly (readonly Exercise[])[]): Uint8Array {
  const quizzes = versions.map((exercises, version) => {
    const digest = createHash('sha256')
      .update(JSON.stringify(exercises.map(({ text }) => text)))
      .digest('hex');
    const ident = `${GENERATOR}-${digest.slice(0, 16)}`;
    const name = versions.length > 1 ? `${title}, ${WORDS.version(letterOf(version))}` : title;
    const items = exercises.map((each, at) => itemOf(questionOf(each), `${ident}-${at + 1}`, `${at + 1}`));
    const xml = [
      HEAD,
      '<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">',
      `<assessment ident="${ident}" title="${xmlText(name)}"><section ident="root_section">`,
      ...items,
      '</section></assessment></questestinterop>\n',
    ];
    return { ident, path: `${ident}/${ident}.xml`, xml: xml.join('\n') };
  });
  const manifest = [
    HEAD,
    `<manifest identifier="${quizzes[0]?.ident}-manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">`,
    '<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata><organizations/><resources>',
    ...quizzes.map(
      ({ ident, path }) =>
        `<resource identifier="${ident}" type="imsqti_xmlv1p2" href="${path}"><file href="${path}"/></resource>`,
    ),
    '</resources></manifest>\n',
  ];
  const files = [['imsmanifest.xml', manifest.join('\n')], ...quizzes.map(({ path, xml }) => [path, xml])];
  return zipSync(Object.fromEntries(files.map(([path, xml = '']) => [path, Buffer.from(xml)])), {
    mtime: new Date(2000, 0, 1),
  });
}
