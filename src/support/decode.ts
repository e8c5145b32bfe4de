import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { cleanText } from './text.js';

const SAVED_AS = ['ascii', 'utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** The encoding that jschardet finds, by its name in the Encoding Standard. */
export function encodingOf(bytes: Uint8Array): string | undefined {
  const { encoding } = chardet.detect(bytes, { includeEncodings: SAVED_AS, maxBytes: bytes.length + 1 });
  return encoding?.toLowerCase().replace('16-', '16');
}

/** Reads UTF-8, or UTF-16 with its byte-order mark: for an archive's XML and a course's own files. */
export const decodeUnicode = (bytes: Uint8Array): string => cleanText(legacyHookDecode(bytes));

/** Reads text as people save it: UTF-8, UTF-16 or Windows-1252, with any line ends. */
export const decodeText = (bytes: Uint8Array): string => cleanText(legacyHookDecode(bytes, encodingOf(bytes)));
