import { useState } from 'preact/hooks';
import type { GalleryEntry } from '../protocol.js';
import { call } from './api.js';
import type { Work } from './use-work.js';

interface SavedActionsProps {
  entry: GalleryEntry;
  work: Work;
  onChanged: () => void;
}

const focus = (field: HTMLElement | null): void => field?.focus();

/** Renames or deletes a saved lesson. */
export function SavedActions({ entry: { name, title }, work, onChanged }: SavedActionsProps) {
  const [asking, setAsking] = useState<'rename' | 'delete'>();
  const [typed, setTyped] = useState(title);

  function confirm(event: Event): void {
    event.preventDefault();
    const isRenaming = asking === 'rename';
    setAsking(undefined);
    work.queue('gallery', `${isRenaming ? 'Renaming' : 'Deleting'} “${title}”`, async (watched) => {
      await (isRenaming ? call('rename', { name, title: typed }, watched) : call('delete', { name }, watched));
      onChanged();
      return isRenaming
        ? `Renamed to “${typed.trim()}”`
        : `Deleted “${title}”. Its files are in the library’s .deleted folder`;
    });
  }

  if (!asking) {
    return (
      <div class="saved-actions">
        <button type="button" class="link" aria-label={`Rename ${title}`} onClick={() => setAsking('rename')}>
          Rename
        </button>
        <button type="button" class="link" aria-label={`Delete ${title}`} onClick={() => setAsking('delete')}>
          Delete
        </button>
      </div>
    );
  }
  return (
    <form class="saved-actions" onSubmit={confirm} onKeyDown={({ key }) => key === 'Escape' && setAsking(undefined)}>
      {asking === 'rename' && (
        <input
          ref={focus}
          aria-label="New title"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      )}
      <button type="submit" ref={asking === 'delete' ? focus : undefined}>
        {asking === 'rename' ? 'Rename' : 'Yes, delete'}
      </button>
      <button type="button" onClick={() => setAsking(undefined)}>
        Cancel
      </button>
    </form>
  );
}
