/** What a command tells its front end while it works. */
export type ProgressEvent =
  /** A new phase has begun, such as "Planning the lesson". */
  | { readonly kind: 'stage'; readonly text: string }
  /** Something that the user should always see. */
  | { readonly kind: 'notice'; readonly text: string }
  /** The process log, shown on request. */
  | { readonly kind: 'log'; readonly text: string }
  /** A piece of the model's streamed thinking. */
  | { readonly kind: 'thought'; readonly text: string }
  | { readonly kind: 'usage'; readonly model: string; readonly inputTokens: number; readonly outputTokens: number };

export interface Watched {
  readonly signal?: AbortSignal;
  readonly onProgress?: (event: ProgressEvent) => void;
}
