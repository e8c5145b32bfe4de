import { encode } from 'fast-png';
import type { getDocumentProxy } from 'unpdf';
import type { Picture } from '../model.js';

export type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;
type Pixels = { width: number; height: number; data?: Uint8Array | Uint8ClampedArray } | null;

/** A larger picture is a photograph or a scan of the page. */
const MOST_PIXELS = 2.5e6;

/** A picture that was pasted into the page, as a PNG. */
export async function pictureOf(page: Page, name: string): Promise<Picture | undefined> {
  const store = name.startsWith('g_') ? page.commonObjs : page.objs;
  const { width = 0, height = 0, data } = (await new Promise<Pixels>((resolve) => store.get(name, resolve))) ?? {};
  const channels = (data?.length ?? 0) / (width * height);
  if (!data || width * height > MOST_PIXELS || (channels !== 3 && channels !== 4)) return undefined;
  return { bytes: encode({ width, height, channels, data: Uint8Array.from(data) }, { zlib: { level: 1 } }) };
}
