import { messageOf } from '../../support/errors.js';
import { enforceLimit, type Limit } from '../../support/limits.js';
import { JobFailed } from './api.js';

export async function dataUrlOf(file: File, limit: Limit): Promise<string> {
  try {
    enforceLimit(limit, file.size);
  } catch (error) {
    throw new JobFailed({ code: 'limit-exceeded', message: messageOf(error) });
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new JobFailed({ code: 'bad-input', message: `${file.name} could not be read.` }));
    reader.readAsDataURL(file);
  });
}

export const base64Of = (dataUrl: string): string => dataUrl.split(',')[1] ?? '';

const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
export const textOf = (base64: string): string => new TextDecoder().decode(bytesOf(base64));

export function download({ name, data }: { name: string; data: string }): void {
  const bytes = bytesOf(data);
  // With an HTML type, opening this address would run the lesson with the studio's rights.
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The chosen file. The field is emptied, so that choosing the same file again counts as a change. */
export function takeFile(field: HTMLInputElement): File | undefined {
  const file = field.files?.[0];
  field.value = '';
  return file;
}
