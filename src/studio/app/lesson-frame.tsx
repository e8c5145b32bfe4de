import { useEffect, useMemo, useRef } from 'preact/hooks';

/**
 * Runs a page with no origin and no network. It is posted to `frame`, which has a content policy of its own:
 * `srcdoc` would inherit the studio's, and that forbids inline scripts.
 */
export function LessonFrame({ html, outdated, title = 'Lesson' }: { html: string; outdated: boolean; title?: string }) {
  const holder = useRef<HTMLDivElement>(null);
  const step = useRef(1);
  const load = useMemo(() => ({ key: Math.random(), address: `frame#step-${step.current}`, sent: false }), [html]);

  useEffect(() => {
    function follow({ source, data }: MessageEvent): void {
      if (source !== holder.current?.querySelector('iframe')?.contentWindow) return;
      if (data?.type === 'progress' && Number.isInteger(data.step)) step.current = data.step;
    }
    addEventListener('message', follow);
    return () => removeEventListener('message', follow);
  }, []);

  function send(frame: HTMLIFrameElement): void {
    if (!load.sent) frame.contentWindow?.postMessage(html, '*');
    load.sent = true;
  }

  return (
    <div class="frame" ref={holder}>
      {outdated && <p class="hint">This is the lesson before your latest edits.</p>}
      <iframe
        key={load.key}
        title={title}
        sandbox="allow-scripts"
        src={load.address}
        onLoad={(event) => send(event.currentTarget)}
      />
    </div>
  );
}
