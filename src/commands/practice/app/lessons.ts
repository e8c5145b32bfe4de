import { one } from '../../../page/player/dom.js';
import { WORDS } from '../words.js';
import { unpack } from './unpack.js';

interface Packed {
  readonly shared: readonly string[];
  readonly pages: readonly (readonly (string | number)[])[];
}

let unpacked: Promise<Packed> | undefined;

/** Shows a problem's worked lesson over the page. */
export async function openLesson(lessons: string, at: number): Promise<void> {
  unpacked ??= unpack(lessons).then(JSON.parse);
  const { shared, pages } = await unpacked;
  const [dialog, frame] = [one<HTMLDialogElement>('dialog'), document.createElement('iframe')];
  frame.title = WORDS.lesson;
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.srcdoc = (pages[at] ?? []).map((part) => (typeof part === 'number' ? shared[part] : part)).join('');
  dialog.append(frame);
  dialog.onclose = () => frame.remove();
  one('#close').onclick = () => dialog.close();
  dialog.showModal();
}
