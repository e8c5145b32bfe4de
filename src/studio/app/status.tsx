import { useEffect, useState } from 'preact/hooks';
import type { Badge, Failure } from '../protocol.js';
import { type Place, seconds, type Work } from './use-work.js';

export const MARKS: Record<Badge, [sign: string, words: string]> = {
  proved: ['✓', 'Proved'],
  refuted: ['✗', 'False'],
  unproved: ['?', 'Not proved'],
  unverified: ['!', 'Not verified'],
  unreadable: ['!', 'Unreadable'],
  malformed: ['!', 'Malformed'],
};

export const StatusBadge = ({ status }: { status: Badge }) => (
  <span class={`badge ${status}`}>
    <span aria-hidden="true">{MARKS[status][0]} </span>
    {MARKS[status][1]}
  </span>
);

/** MathML from our own typesetter, which escapes all text. */
export const Maths = ({ mathml }: { mathml: string }) => (
  <span class="maths" dangerouslySetInnerHTML={{ __html: mathml }} />
);

export function FailureNote({ failure, goTo }: { failure: Failure; goTo?: (line: number) => void }) {
  return (
    <div class="failure" role="alert">
      <p>{failure.message}</p>
      {failure.excerpt && <pre>{failure.excerpt}</pre>}
      {failure.faults?.map(({ line, path, message, excerpt, fix }) => (
        <div class="fault" key={path + message}>
          {line && goTo ? (
            <button type="button" class="link" onClick={() => goTo(line)}>
              Line {line}
            </button>
          ) : (
            <code>{path}</code>
          )}{' '}
          {message}
          {excerpt && <pre>{excerpt}</pre>}
          {fix && <p>{fix}</p>}
        </div>
      ))}
      {failure.hint && <p class="hint">{failure.hint}</p>}
    </div>
  );
}

function Clock({ began }: { began: number }) {
  const [now, setNow] = useState(began);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 100);
    return () => clearInterval(timer);
  }, []);
  return <span role="timer">{seconds(Math.max(0, now - began))}</span>;
}

/** The progress, outcome or error of the work that was asked for at this place. */
export function WorkStatus({ work, place }: { work: Work; place: Place }) {
  const activity = work.activities[place];
  const took = activity?.ended === undefined ? 0 : activity.ended - activity.began;
  const isTimed = place === 'problem' || (place === 'refine' && took > 50);
  return (
    <div class="work">
      <div class={`progress ${activity?.state ?? ''}`}>
        <span role="status">
          {activity && !activity.failure && activity.text}
          {activity?.state === 'done' && isTimed && ` in ${seconds(took)}`}
        </span>
        {activity?.state === 'running' && (
          <>
            <Clock began={activity.began} />
            <button type="button" onClick={() => work.cancel(place)}>
              Cancel
            </button>
          </>
        )}
      </div>
      {activity?.notices.map((notice) => (
        <p class="hint" key={notice}>
          {notice}
        </p>
      ))}
      {activity?.failure && <FailureNote failure={activity.failure} />}
    </div>
  );
}
