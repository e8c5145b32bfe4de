import { isRecord } from '../spec/migrate.js';
import type { MathSpec } from '../spec/schema.js';
import { digest } from '../support/hashes.js';
import { packageVersion } from '../support/package-files.js';

/** The export file that StepWise Math reads and writes. */
export interface Bundle {
  readonly title: string;
  readonly timestamp: string;
  readonly input_mode: 'Text' | 'URL' | 'Image';
  readonly input_data: string;
  readonly concept: MathSpec;
  readonly code: string;
  /** `compiled_sha256` is the digest of `code` when that was compiled from `concept`, and so can be made again. */
  readonly metadata: { readonly generated_by: string; readonly version: '2.0'; readonly compiled_sha256?: string };
}

export const isBundle = (data: unknown): data is Record<string, unknown> =>
  isRecord(data) && 'concept' in data && !('conceptTitle' in data);

/** The HTML of a bundle, unless it is a compiled page that nobody has touched. */
export function foreignCodeOf({ code, metadata }: Record<string, unknown>): string | undefined {
  if (typeof code !== 'string' || code.trim() === '') return undefined;
  return isRecord(metadata) && metadata.compiled_sha256 === digest(code) ? undefined : code;
}

export function sourceOf({ input_mode, input_data }: Record<string, unknown>): MathSpec['source'] {
  const mode = (['Text', 'URL', 'Image'] as const).find(
    (name) => name.toLowerCase() === String(input_mode).toLowerCase(),
  );
  const data = typeof input_data === 'string' ? input_data : '';
  return mode || data ? { mode: mode ?? 'Text', data } : undefined;
}

export interface BundleParts {
  readonly spec: MathSpec;
  readonly code: string;
  readonly compiled: boolean;
  readonly date: Date;
  /** As another bundle spelt it. */
  readonly timestamp?: string;
  readonly title?: string;
  readonly source?: MathSpec['source'];
}

export const timestampOf = (date: Date): string => date.toISOString().replace(/\.\d+Z$/, 'Z');

export const makeBundle = ({
  spec,
  code,
  compiled,
  date,
  timestamp,
  title,
  source = spec.source,
}: BundleParts): Bundle => ({
  title: title ?? spec.conceptTitle,
  timestamp: timestamp ?? timestampOf(date),
  input_mode: source?.mode ?? 'Text',
  input_data: source?.data ?? '',
  concept: spec,
  code,
  metadata: {
    generated_by: `stepwise ${packageVersion()}`,
    version: '2.0',
    compiled_sha256: compiled ? digest(code) : undefined,
  },
});

/** A date in ISO form, but in local time. */
export const localTime = (date: Date): string =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);

/** `proof_YYYYMMDD_HHMMSS`. */
export const bundleName = (date: Date): string => `proof_${localTime(date).replace(/[-:]/g, '').replace('T', '_')}`;
