import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isFound, searchTerms } from '../../support/search.js';
import type { Card, GalleryEntry, LessonName } from '../protocol.js';
import { call } from './api.js';
import { SavedActions } from './saved-actions.js';
import { StatusBadge, WorkStatus } from './status.js';
import type { Work } from './use-work.js';

const cards = new Map<string, Promise<Card | undefined>>();
let queue: Promise<unknown> = Promise.resolve();

const keyOf = ({ origin, name, version }: GalleryEntry): string => `${origin} ${name} ${version}`;

/** One at a time, so that thumbnails never keep the teacher's own request waiting. */
function fetchCard(entry: GalleryEntry): Promise<Card | undefined> {
  const key = keyOf(entry);
  const known = cards.get(key);
  if (known) return known;
  const card = queue
    .then(() => call('card', { origin: entry.origin, name: entry.name, version: entry.version }))
    .catch(() => void cards.delete(key));
  queue = card;
  cards.set(key, card);
  return card;
}

interface TileProps {
  entry: GalleryEntry;
  open: (lesson: LessonName) => void;
  children: ComponentChildren;
}

function Tile({ entry, open, children }: TileProps) {
  const item = useRef<HTMLLIElement>(null);
  const [card, setCard] = useState<Card>();
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => {
      if (seen.some(({ isIntersecting }) => isIntersecting)) fetchCard(entry).then(setCard);
    });
    if (item.current) watcher.observe(item.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <li ref={item}>
      <button type="button" onClick={() => open(entry)}>
        <span class="thumbnail">
          {card?.svg && <img alt="" src={`data:image/svg+xml,${encodeURIComponent(card.svg)}`} />}
        </span>
        <span class="about">
          <span>{entry.title}</span>
          {entry.problem && <span class="hint problem">{entry.problem}</span>}
          {entry.date && (
            <time class="hint" dateTime={entry.date}>
              {new Date(entry.date).toLocaleDateString(undefined, { dateStyle: 'medium' })}
            </time>
          )}
          {card && card.status !== 'proved' && <StatusBadge status={card.status} />}
        </span>
      </button>
      {children}
    </li>
  );
}

interface GalleryProps {
  entries: readonly GalleryEntry[];
  work: Work;
  open: (lesson: LessonName) => void;
  onChanged: () => void;
}

export function Gallery({ entries, work, open, onChanged }: GalleryProps) {
  const [query, setQuery] = useState('');
  const terms = searchTerms(query);
  const found = entries.filter(({ keywords }) => isFound(terms, keywords));
  const shelves = [
    { heading: 'Saved', lessons: found.filter(({ origin }) => origin === 'saved') },
    { heading: 'Examples', lessons: found.filter(({ origin }) => origin === 'example') },
  ].filter(({ lessons }) => lessons.length > 0);
  return (
    <section class="gallery" aria-label="Gallery">
      <input
        type="search"
        aria-label="Search the lessons"
        placeholder="Search the lessons"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <p class="hint" role="status">
        {query && (found.length > 0 ? `${found.length} found` : 'No lesson matches.')}
      </p>
      <WorkStatus work={work} place="gallery" />
      <div class="shelves">
        {shelves.map(({ heading, lessons }) => (
          <div key={heading}>
            <h2>{heading}</h2>
            <ul aria-label={heading} class={heading.toLowerCase()}>
              {lessons.map((entry) => (
                <Tile key={keyOf(entry)} entry={entry} open={open}>
                  {entry.origin === 'saved' && <SavedActions entry={entry} work={work} onChanged={onChanged} />}
                </Tile>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}
