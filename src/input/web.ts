import { decodeBuffer } from 'encoding-sniffer';
import { encodingOf } from '../support/decode.js';
import { StepwiseError } from '../support/errors.js';
import { cleanText } from '../support/text.js';
import { type DocumentKind, kindOfName, parseDocument, type SourceDocument } from './document.js';
import { documentText, firstHeading } from './split/flatten.js';
import { download, type FetchOptions, webAddress } from './web/download.js';

export type { FetchOptions };

export interface WebPage {
  /** The address after redirects. */
  url: string;
  title: string;
  /** The main heading, if it is a problem, as on a forum. */
  question?: string;
  text: string;
  document: SourceDocument;
  /** The file itself if it is a PDF, for a reader that can see pictures. */
  pdf?: Uint8Array;
}

const KINDS = new Map<string, DocumentKind | undefined>([
  ['text/html', 'html'],
  ['application/xhtml+xml', 'html'],
  ['application/pdf', 'pdf'],
  ['text/markdown', 'markdown'],
  ['text/x-tex', 'latex'],
  ['application/x-tex', 'latex'],
  ['text/csv', 'csv'],
  ['application/vnd.openxmlformats-officedocument.wordprocessingml.document', 'docx'],
  ['application/vnd.openxmlformats-officedocument.spreadsheetml.sheet', 'xlsx'],
  ['application/vnd.openxmlformats-officedocument.presentationml.presentation', 'pptx'],
  ['application/vnd.oasis.opendocument.text', 'odt'],
  // These say little: the content and the name decide.
  ...['', 'text/plain', 'text/xml', 'application/xml', 'application/octet-stream'].map(
    (type) => [type, undefined] as const,
  ),
]);

const mediaType = (contentType: string): string => contentType.replace(/;.*/s, '').trim().toLowerCase();

function checkType(contentType: string, url: URL): void {
  const type = mediaType(contentType);
  if (KINDS.has(type)) return;
  throw new StepwiseError('bad-input', `${url.href} is ${type}, not a web page, PDF or text.`, {
    hint: type.startsWith('image/') ? 'Save the image and give it with --image.' : undefined,
  });
}

function videoId({ hostname, pathname, searchParams }: URL): string | undefined {
  if (hostname === 'youtu.be') return pathname.split('/')[1];
  if (!/(^|\.)youtube(-nocookie)?\.com$/.test(hostname)) return undefined;
  return /^\/watch\/?$/.test(pathname)
    ? (searchParams.get('v') ?? '')
    : /^\/(?:shorts|embed|live|v)\/([^/]+)/.exec(pathname)?.[1];
}

const isVideo = (url: URL): boolean => Boolean(videoId(url));

/** Fetches a page and keeps its article with the maths. A YouTube video is recognised and not fetched. */
export async function fetchPage(
  address: string,
  options: FetchOptions = {},
): Promise<WebPage | { url: string; video: true }> {
  const typed = address.trim();
  if (typed === '') throw new StepwiseError('empty-input', 'No address was given.');
  const start = webAddress(/^[\w-]+(\.[\w-]+)*\.[a-z]{2,}(\/|$)/i.test(typed) ? `https://${typed}` : typed);
  const { url, contentType, bytes } = await download(start, { stopsAt: isVideo, checkType }, options);
  const video = videoId(url);
  // Gemini takes a video in no other form.
  if (video) return { url: `https://www.youtube.com/watch?v=${encodeURIComponent(video)}`, video: true };
  const transportLayerEncodingLabel = /charset=["']?([\w-]+)/i.exec(contentType)?.[1];
  const decode = (): string =>
    cleanText(decodeBuffer(bytes, { transportLayerEncodingLabel, defaultEncoding: encodingOf(bytes) }));
  const kind = KINDS.get(mediaType(contentType)) ?? kindOfName(url.pathname);
  const whole = await parseDocument(bytes, url.href, { kind, decode, signal: options.signal });
  const article = whole.kind === 'html' ? await (await import('./web/article.js')).readArticle(decode()) : undefined;
  const document = article ? { ...whole, parts: article.parts } : whole;
  const text = documentText(document);
  const title = article?.title || (firstHeading(document)?.text ?? '');
  return {
    url: url.href,
    title,
    question: article?.question,
    text,
    document,
    ...(whole.kind === 'pdf' && { pdf: bytes }),
  };
}
