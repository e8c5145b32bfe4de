import { useEffect, useState } from 'preact/hooks';
import type { Failure, LessonName, LessonView, Problem } from '../protocol.js';
import { call, failureOf } from './api.js';
import { useDraft } from './drafts.js';
import { base64Of, dataUrlOf, takeFile } from './files.js';
import { PictureText } from './picture-text.js';
import { ReadAs } from './read-as.js';
import { FailureNote, WorkStatus } from './status.js';
import { Tabs } from './tabs.js';
import { useLive } from './use-live.js';
import type { Work } from './use-work.js';

const MODES = { text: 'Text', url: 'URL', image: 'Image' };

interface ComposerProps {
  work: Work;
  apiKey: string;
  setApiKey: (key: string) => void;
  show: (view: LessonView) => void;
  open: (lesson: LessonName) => void;
}

/** Takes an image that is dropped or pasted anywhere on the studio. */
function useImageArrivals(take: (file: File) => void): void {
  useEffect(() => {
    function arrive(event: Event, data: DataTransfer | null): void {
      const file = data?.files[0];
      // A word processor puts a picture of the copied text beside the text itself.
      const isTyping = event.type === 'paste' && event.target instanceof HTMLTextAreaElement;
      if (!file || (isTyping && data.getData('text/plain'))) return;
      event.preventDefault();
      take(file);
    }
    const stop = new AbortController();
    const { signal } = stop;
    addEventListener('paste', (event) => arrive(event, event.clipboardData), { signal });
    addEventListener('drop', (event) => arrive(event, event.dataTransfer), { signal });
    addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(), {
      signal,
    });
    return () => stop.abort();
  }, []);
}

export function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  (event.currentTarget as HTMLTextAreaElement).form?.requestSubmit();
}

export function Composer({ work, apiKey, setApiKey, show, open }: ComposerProps) {
  const [mode, setMode] = useDraft<keyof typeof MODES>('mode', 'text');
  const [text, setText] = useDraft('text');
  const [url, setUrl] = useDraft('url');
  const [image, setImage] = useState<{ name: string; data: string }>();
  const [imageFailure, setImageFailure] = useState<Failure>();
  const picture = useLive(image?.data, (data, signal) => call('picture', { image: base64Of(data) }, { signal }));
  const [corrected, setCorrected] = useState<string>();
  const pictureText = corrected ?? (picture.stale ? '' : (picture.result?.text ?? ''));
  const typed = { text, image: pictureText, url: '' }[mode];
  const preview = useLive(typed.trim() || undefined, (text, signal) => call('preview', { text }, { signal }));
  const [reading, setReading] = useState<string>();
  const failure = work.activities.problem?.failure;
  const isKeyWrong = Object.values(work.activities).some((activity) => activity.failure?.code === 'bad-key');

  async function takeImage(file: File | undefined): Promise<void> {
    if (!file) return;
    setMode('image');
    if (!file.type.startsWith('image/')) {
      const hint = 'To open a saved lesson, use Import.';
      return setImageFailure({ code: 'bad-input', message: `${file.name} is not an image.`, hint });
    }
    try {
      setImage({ name: file.name, data: await dataUrlOf(file, 'image') });
      setImageFailure(undefined);
      setCorrected(undefined);
    } catch (error) {
      setImageFailure(failureOf(error));
    }
  }
  useImageArrivals(takeImage);

  function generate(event: Event): void {
    event.preventDefault();
    const pictured = corrected === undefined ? { image: base64Of(image?.data ?? '') } : { text: corrected };
    const isCorrected = reading !== undefined && mode !== 'url' && !preview.stale;
    const problem: Problem = isCorrected ? { reading } : { text: { text }, url: { url }, image: pictured }[mode];
    work.start('problem', 'Making the lesson', async (watched) => {
      show(await call('make', { problem, apiKey }, watched));
      return 'Made';
    });
  }

  const field = { id: 'problem', 'aria-invalid': Boolean(failure) && !isKeyWrong, 'aria-describedby': 'problem-note' };
  return (
    <section class="composer" aria-label="New lesson">
      <form onSubmit={generate} noValidate>
        <Tabs panel="input" label="Kind of input" tabs={MODES} chosen={mode} choose={setMode} />
        <div id="input" role="tabpanel" aria-labelledby={`input-${mode}`}>
          {mode === 'text' && (
            <>
              <label for="problem">Problem or topic</label>
              <textarea
                {...field}
                rows={2}
                value={text}
                placeholder="Solve 2x + 3 = 11"
                autocapitalize="off"
                spellcheck={false}
                onInput={(event) => setText(event.currentTarget.value)}
                onKeyDown={submitOnEnter}
              />
              <ReadAs preview={preview} corrected={reading} correct={setReading} />
            </>
          )}
          {mode === 'url' && (
            <>
              <label for="problem">Address of a page or video</label>
              <input
                {...field}
                type="url"
                value={url}
                placeholder="https://"
                onInput={(event) => setUrl(event.currentTarget.value)}
              />
            </>
          )}
          {mode === 'image' && (
            <>
              <label class="drop">
                {image && <img src={image.data} alt={image.name} />}
                Choose, drop or paste an image
                <input
                  {...field}
                  type="file"
                  accept="image/*"
                  onChange={(event) => takeImage(takeFile(event.currentTarget))}
                />
              </label>
              {imageFailure && <FailureNote failure={imageFailure} />}
              {image && <PictureText read={picture} text={pictureText} change={setCorrected} />}
              {image && <ReadAs preview={preview} corrected={reading} correct={setReading} />}
            </>
          )}
        </div>
        <button type="submit" class="primary">
          Generate
        </button>
      </form>
      <div id="problem-note">
        <WorkStatus work={work} place="problem" />
        {failure?.code === 'declined' &&
          mode === 'text' &&
          preview.result?.near.map((lesson) => (
            <button type="button" class="link near" key={lesson.name} onClick={() => open(lesson)}>
              Open “{lesson.title}”
            </button>
          ))}
      </div>
      <details ref={(details) => void (details && isKeyWrong && details.setAttribute('open', ''))}>
        <summary>Gemini key {apiKey ? '(entered)' : '(optional)'}</summary>
        <input
          type="password"
          aria-label="Gemini key"
          aria-invalid={isKeyWrong}
          aria-describedby="key-note"
          autocomplete="off"
          value={apiKey}
          onInput={(event) => setApiKey(event.currentTarget.value.trim())}
        />
        <p class="hint" id="key-note">
          For what the built-in tutor cannot do. It is sent with Generate and Refine, and stored nowhere.
        </p>
      </details>
    </section>
  );
}
