import { useEffect, useRef, useState } from 'preact/hooks';
import type { Card, GalleryEntry, LessonName } from '../protocol.js';
import { call } from './api.js';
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

function Tile({ entry, open }: { entry: GalleryEntry; open: (lesson: LessonName) => void }) {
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
        <span>{entry.title}</span>
        {card && card.status !== 'proved' && <StatusBadge status={card.status} />}
      </button>
    </li>
  );
}

const searchable = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}^'’]/gu, '')
    .toLowerCase();

interface GalleryProps {
  entries: readonly GalleryEntry[];
  work: Work;
  open: (lesson: LessonName) => void;
}

export function Gallery({ entries, work, open }: GalleryProps) {
  const [query, setQuery] = useState('');
  const words = searchable(query).split(/\s+/);
  const found = entries.filter(({ keywords }) => words.every((word) => searchable(keywords).includes(word)));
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
            <ul aria-label={heading}>
              {lessons.map((entry) => (
                <Tile key={keyOf(entry)} entry={entry} open={open} />
              ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}
