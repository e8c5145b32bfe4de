// The page of a lesson that has a two-column proof, or a figure that refutes its goal.
import { type Spot, turnAt } from '../../kernel/euclid/construction.js';
import { statementOf } from '../../kernel/euclid/statements.js';
import { reasonNamed } from '../../kernel/euclid/theorems.js';
import type { CheckedLine, CheckedProof, Lesson } from '../../spec/checked.js';
import { figureWords } from '../../spec/proof/wording.js';
import { escapeHtml } from '../../support/text.js';
import { Numbering } from '../drawing.js';
import { heading } from '../heading.js';
import type { Prose } from '../prose.js';
import { type Content, writeNotices } from '../shell.js';
import { CARD_WORDS } from '../task-card.js';
import { writeTryNext } from '../try-next.js';
import { WORDS } from '../words.js';
import { TICKS } from '../working.js';
import { workingOf } from './coordinates.js';
import { failureIn } from './failure.js';
import { answersOf, proofFigure, soughtIn } from './figure.js';
import { itemsOf, Lines } from './items.js';
import type { Item, ProofProgram, Row } from './player/program.js';
import { questionsFor } from './questions.js';
import { briefly, givensInWords, statementHtml, wordsHtml } from './statements.js';
import { tracesOf } from './traces.js';
import { PROOF_PAGE } from './words.js';

const isByAlgebra = ({ lines }: CheckedProof): boolean => lines.some(({ reason }) => reason === 'coordinates');
const isCounterexample = ({ goal, lines }: CheckedProof): boolean =>
  lines.length === 0 && goal.some(({ status }) => status === 'refuted');

function writeHeader({ spec, report: { status } }: Lesson, proof: CheckedProof): string {
  const scope = status === 'proved' && isByAlgebra(proof) ? ` ${PROOF_PAGE.byAlgebra}` : '';
  return `<header><h1>${heading(spec.conceptTitle)}</h1><b class="badge ${status}">${TICKS[status]} ${WORDS[status]}${scope}</b></header>`;
}

const LONGEST_QUOTE = 700;

/** The problem's own words, unless they are LaTeX, which the givens show better. */
function quotable({ reading, source }: Lesson['spec']): string {
  const text = reading?.text ?? (source?.mode === 'Text' ? source.data : '');
  return typeof text === 'string' && text.length < LONGEST_QUOTE && !/[\\$]/.test(text) ? text.trim() : '';
}

/** The goal of a problem with values to find has them on its right sides, which must wait. */
function writeProblem(lesson: Lesson, proof: CheckedProof, prose: Prose): string {
  const { spec } = lesson;
  const sought = soughtIn(lesson).map(figureWords);
  const goal = proof.goal
    .map(({ statement }) => figureWords(statement))
    .filter((words) => !sought.includes(words.split(' = ')[0] as string));
  const entry = (term: string, items: readonly string[]): string =>
    items.length > 0 ? `<dt>${term}</dt>${items.map((words) => `<dd>${wordsHtml(words)}</dd>`).join('')}` : '';
  const text = quotable(spec);
  const isTitle =
    text.length < spec.conceptTitle.length + 22 && text.toLowerCase().includes(spec.conceptTitle.toLowerCase());
  const freedom = proof.figure.reduce((all, { on }) => all + 2 - on.length, 0);
  return [
    `<section><h2>${PROOF_PAGE.problem}</h2><dl>`,
    entry(PROOF_PAGE.given, givensInWords(proof)),
    entry(isCounterexample(proof) ? PROOF_PAGE.claim : PROOF_PAGE.prove, goal),
    entry(PROOF_PAGE.find, sought),
    '</dl>',
    spec.author === 'builtin'
      ? ''
      : lesson.steps.map(({ instruction }) => `<p>${prose.markup(instruction)}</p>`).join(''),
    isCounterexample(proof) ? `<p>${PROOF_PAGE.meetsGivens}</p>` : '',
    freedom > 0 ? `<p class=tip><small>${PROOF_PAGE.drag}</small></p>` : '',
    text && !isTitle ? `<blockquote>${escapeHtml(text)}</blockquote>` : '',
    writeNotices(spec),
    '</section>',
  ].join('');
}

function writeResult(lesson: Lesson, proof: CheckedProof, failure: string, prose: Prose): string {
  const { status } = lesson.report;
  const box = (label: string, items: readonly string[]): string =>
    `<div class="result ${status}"><small>${label}</small>${items.map((each) => `<p>${each}</p>`).join('')}</div>`;
  if (isCounterexample(proof)) {
    const claims = proof.goal
      .filter((each) => each.status === 'refuted')
      .map(({ statement }) => PROOF_PAGE.notSo(statementHtml(statement)));
    return `<section><h2>${PROOF_PAGE.fails}</h2><p>${failure}</p>${box(WORDS.refuted, claims)}<p>${PROOF_PAGE.oneIsEnough}</p></section>`;
  }
  const { unit = '' } = lesson.answer ?? {};
  const answers = answersOf(lesson).map(
    (each) => statementHtml(each) + (unit && unit !== '°' ? ` ${escapeHtml(unit)}` : ''),
  );
  const label =
    (answers.length > 0 ? WORDS.answer : WORDS.result) +
    (status === 'proved' ? '' : ` (${WORDS[status].toLowerCase()})`);
  const order = proof.order.map((fact) => statementHtml(statementOf(fact)));
  return [
    `<section><h2>${status === 'proved' ? PROOF_PAGE.done : PROOF_PAGE.unfinished}</h2>`,
    box(label, answers.length > 0 ? answers : proof.goal.map(({ statement }) => statementHtml(statement))),
    isByAlgebra(proof) ? `<p class=notice>${PROOF_PAGE.algebraNote}</p>` : '',
    order.length > 0 ? `<p><small>${PROOF_PAGE.fromPicture} ${order.join('; ')}.</small></p>` : '',
    writeTryNext(lesson, prose),
    '</section>',
  ].join('');
}

function writeTable(proof: CheckedProof): string {
  const { lines, circles } = proof;
  const rows = lines.map((line, at) => {
    const { statement, reason, from, status, explanation = '' } = line;
    const working = workingOf(line, proof);
    const cited = from.length > 0 ? ` <small>(${from.join(', ')})</small>` : '';
    const fault = status === 'proved' ? '' : `<em>${TICKS[status]} ${escapeHtml(explanation)}</em>`;
    return `<tr><td>${at + 1}<td>${wordsHtml(briefly(figureWords(statement), circles.length))}<td><span>${escapeHtml(reasonNamed(reason)?.name ?? reason)}</span>${cited}${working && `<p>${escapeHtml(working)}</p>`}${fault}`;
  });
  const head = `<thead><tr><th colspan=2>${PROOF_PAGE.statement}<th>${PROOF_PAGE.reason}</thead>`;
  return rows.length > 0 ? `<table>${head}<tbody>${rows.join('\n')}</table>` : '';
}

/** How one triangle comes onto the other, if that is what the line shows. */
function motionOf({ facts: [fact], status }: CheckedLine, { spots }: Lines): string | undefined {
  if ((fact?.kind !== 'congruent' && fact?.kind !== 'similar') || status !== 'proved') return undefined;
  const [a, b, c, d, e, f] = [...fact.points].map((point) => spots[point]) as [Spot, Spot, Spot, Spot, Spot, Spot];
  const isTurned = Math.abs(turnAt([b[0] - a[0], b[1] - a[1]], [0, 0], [e[0] - d[0], e[1] - d[1]])) > 1e-6;
  const how =
    fact.kind === 'similar' ? 'scale' : turnAt(a, b, c) * turnAt(d, e, f) < 0 ? 'flip' : isTurned ? 'turn' : 'slide';
  return PROOF_PAGE.moves(how, fact.points.slice(0, 3), fact.points.slice(3));
}

/** Lines that are to be shown perpendicular are lit without the angle between them. */
const goalItems = ({ goal }: CheckedProof, lines: Lines): Item[] =>
  goal.flatMap((each) => itemsOf([each], lines).slice(0, each.facts[0]?.kind === 'perpendicular' ? 2 : undefined));

export function proofContent(lesson: Lesson, proof: CheckedProof, prose: Prose): Content {
  const { spec, report } = lesson;
  const lines = new Lines(proof);
  const { traces, joins } = tracesOf(proof, lines);
  const questions = questionsFor(proof.lines);
  const failure = isCounterexample(proof) ? failureIn(proof, lines) : undefined;
  const sentences = new Numbering<string>();
  const rows = proof.lines.map((line, at): Row => {
    const motion = motionOf(line, lines);
    const drawn = joins[at + 1]?.length && !line.introduces ? PROOF_PAGE.join(joins[at + 1] ?? []) : '';
    const why = line.status === 'proved' ? reasonNamed(line.reason)?.says : line.explanation;
    const sentence = sentences.indexOf(escapeHtml([drawn, why, motion].filter(Boolean).join(' ')));
    const from = line.from.filter((cited) => cited >= 1 && cited <= at);
    return motion ? [itemsOf([line], lines), from, sentence, 1] : [itemsOf([line], lines), from, sentence];
  });
  const steps = Array.from({ length: rows.length + 2 }, (_, step) => questions.get(step));
  const { earlierLines, figure, point } = { ...WORDS, ...PROOF_PAGE };
  const program: ProofProgram = {
    ...proofFigure(lesson, proof, lines, traces),
    keeps: proof.keeps.map(({ kind, points }) => [kind, points]),
    goal: failure?.items ?? goalItems(proof, lines),
    rows,
    sentences: sentences.values,
    answers: Object.fromEntries([...questions].map(([line, { right }]) => [line, right])),
    textScale: spec.theme?.textScale ?? 1,
    words: { card: CARD_WORDS, earlierLines, figure, point },
  };
  const sections = steps
    .slice(1, -1)
    .map((question) => (question ? `<section class=asking>${question.html}</section>` : '<section></section>'));
  const checked = failure
    ? PROOF_PAGE.checkedFalse
    : report.status === 'proved'
      ? PROOF_PAGE.checked
      : report.reasons.slice(0, 3).join(' ');
  return {
    player: 'proof-player',
    header: writeHeader(lesson, proof),
    article: [
      writeProblem(lesson, proof, prose),
      sections.join(''),
      writeResult(lesson, proof, failure?.html ?? '', prose),
      writeTable(proof),
    ].join('\n'),
    steps: steps.length,
    footer: `<footer>${escapeHtml(checked)}</footer>`,
    hasMotion: rows.some((row) => row[3]),
    program,
  };
}
