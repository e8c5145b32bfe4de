import type { ComponentChildren } from 'preact';
import type { Badge, LessonView, ShownReport } from '../protocol.js';
import { MARKS, Maths } from './status.js';

type Claim = ShownReport['claims'][number];

interface VerdictProps {
  claim: Pick<Claim, 'conditions' | 'counterexample' | 'explanation'> & { status: Badge; advice?: string };
  children: ComponentChildren;
}

/** One checked line, with its conditions or with what is wrong. */
export function Verdict({
  claim: { status, conditions, counterexample = {}, explanation, advice },
  children,
}: VerdictProps) {
  const values = Object.entries(counterexample).map(([name, value]) => `${name} = ${value}`);
  const isSaid = Object.keys(counterexample).every((name) => explanation?.includes(`${name} = `));
  return (
    <li class="verdict">
      <b class={status}>
        <span aria-hidden="true">{MARKS[status][0]} </span>
        {MARKS[status][1]}
      </b>
      <div>
        {children}
        {status === 'proved' && conditions.length > 0 && <p class="hint">provided that {conditions.join(', ')}</p>}
        {!isSaid && <p>Counterexample: {values.join(', ')}</p>}
        {explanation && <p>{explanation}</p>}
        {advice && <p class="hint">{advice}</p>}
      </div>
    </li>
  );
}

const HEADINGS = { goal: 'Goal', answer: 'Answer', figure: 'Figure', step: 'Steps', task: 'Tasks', text: 'Text' };

function Listed({ heading, items }: { heading: string; items: readonly string[] }) {
  if (items.length === 0) return null;
  return (
    <>
      <h3>{heading}</h3>
      <ul>
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </>
  );
}

export function Proof({ view: { report, spec } }: { view: LessonView }) {
  const headingOf = ({ step, role }: Claim): string =>
    step ? `Step ${step}: ${spec.steps[step - 1]?.stepTitle ?? ''}` : HEADINGS[role];
  const rank = ({ step, role }: Claim): number => step ?? (role === 'goal' ? -2 : role === 'answer' ? -1 : 1000);
  const headings = new Set([...report.claims].sort((a, b) => rank(a) - rank(b)).map(headingOf));
  const proved = report.claims.filter(({ status }) => status === 'proved').length;
  return (
    <div class="reading">
      {report.claims.length > 0 && (
        <p>
          Claims proved: {proved} of {report.claims.length}. The wording of the lesson is not checked.
        </p>
      )}
      <Listed heading="Why the lesson is not proved" items={report.reasons} />
      {[...headings].map((heading) => (
        <div key={heading}>
          <h3>{heading}</h3>
          <ul class="verdicts">
            {report.claims
              .filter((claim) => headingOf(claim) === heading)
              .map((claim, at) => (
                <Verdict key={at} claim={claim}>
                  {claim.mathml ? <Maths mathml={claim.mathml} /> : claim.claim}
                </Verdict>
              ))}
          </ul>
        </div>
      ))}
      <Listed heading="Taken for granted" items={report.granted} />
    </div>
  );
}
