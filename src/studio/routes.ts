import { Hono } from 'hono';
import { stream } from 'hono/streaming';
import type { Service } from '../mcp/service.js';
import { asStepwiseError } from '../support/errors.js';
import { readAsset } from '../support/package-files.js';
import type { Watched } from '../support/progress.js';
import { forTeacher, inStudioWords } from './advice.js';
import { FRAME, FRAME_POLICY, SHELL, SHELL_POLICY } from './pages.js';
import type { ReplyLine } from './protocol.js';
import type { jobs } from './studio.worker.js';

const MOST_CARDS = 1000;

function fixedFiles(): Hono {
  const app = new Hono();
  const serve = (path: string, type: string, content: () => string, policy = SHELL_POLICY) =>
    app.get(path, (context) =>
      context.body(content(), 200, {
        'Content-Type': `${type}; charset=utf-8`,
        'Content-Security-Policy': policy,
        'X-Content-Type-Options': 'nosniff',
        'Cache-Control': 'no-cache',
      }),
    );
  serve('/', 'text/html', () => SHELL);
  serve('/frame', 'text/html', () => FRAME, FRAME_POLICY);
  serve('/studio.js', 'text/javascript', () => readAsset('studio.js'));
  serve('/studio.css', 'text/css', () => readAsset('studio.css'));
  return app;
}

function api({ threads, workspace }: Service): Hono {
  const onThread = threads.jobsOf<typeof jobs>('studio');
  // Threads come and go, so thumbnails are kept here. The request names the lesson's version.
  const cards = new Map<string, unknown>();

  async function run(name: string, body: string, watched: Watched): Promise<unknown> {
    const isCard = name === 'card' && body.length < 1000;
    if (isCard && cards.has(body)) return cards.get(body);
    const result = await onThread('runJob', { name, body, workspace }, watched);
    if (isCard && cards.size >= MOST_CARDS) cards.clear();
    if (isCard) cards.set(body, result);
    return result;
  }

  // Even reading is a POST: a frame or a link can make a browser send a GET with no Origin to check.
  return new Hono().post('/api/:job', async (context) => {
    const body = await context.req.text();
    context.header('Content-Type', 'application/x-ndjson');
    context.header('Cache-Control', 'no-store');
    context.header('X-Accel-Buffering', 'no');
    return stream(context, async (reply) => {
      const send = (line: ReplyLine) => reply.writeln(JSON.stringify(line));
      const left = new AbortController();
      reply.onAbort(() => left.abort());
      try {
        const result = await run(context.req.param('job'), body, {
          signal: AbortSignal.any([left.signal, context.req.raw.signal]),
          onProgress: (event) =>
            send({ event: event.kind === 'notice' ? { ...event, text: forTeacher(event.text) } : event }),
        });
        await send({ result });
      } catch (error) {
        const { code, message, hint = '', excerpt, faults } = asStepwiseError(error);
        await send({ failure: { code, message: inStudioWords(message), hint: forTeacher(hint), excerpt, faults } });
      }
    });
  });
}

/** The studio's own files, which hold no secret, and its API, which belongs behind every guard. */
export const studioRoutes = (service: Service): { open: Hono; guarded: Hono } => ({
  open: fixedFiles(),
  guarded: api(service),
});
