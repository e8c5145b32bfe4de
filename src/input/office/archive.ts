import { posix } from 'node:path';
import { Unzip, UnzipInflate } from 'fflate';
import { decodeUnicode } from '../../support/decode.js';
import { enforceLimit, limitOf } from '../../support/limits.js';
import { FIGURE } from '../blocks.js';
import { parseMarkup, type Tag, tagsOf } from '../formats/markup-tree.js';
import { imageType } from '../image.js';
import type { Run } from '../model.js';

const TEXT = /\.(xml|rels)$|^mimetype$/;
const PICTURE = /\.(png|jpe?g|webp)$/i;

/** The parts of an Office or OpenDocument file that hold text or pictures. */
export class Archive {
  private readonly files = new Map<string, Buffer>();
  private readonly links = new Map<string, Map<string, { path: string; type: string }>>();

  /** Bytes are counted as they come out, since an archive can lie about its sizes. */
  constructor(bytes: Uint8Array) {
    let [text, pictures] = [0, 0];
    const archive = new Unzip((file) => {
      const isText = TEXT.test(file.name);
      if (!isText && (!PICTURE.test(file.name) || pictures > limitOf('document'))) return;
      const chunks: Uint8Array[] = [];
      file.ondata = (error, chunk, final) => {
        if (error) throw error;
        if (isText) text += chunk.length;
        else pictures += chunk.length;
        enforceLimit('unpacked', text);
        enforceLimit('document', pictures);
        chunks.push(chunk);
        if (final) this.files.set(file.name.replaceAll('\\', '/'), Buffer.concat(chunks));
      };
      file.start();
    });
    archive.register(UnzipInflate);
    // Deflate expands about a thousandfold at most, so small pieces bound the overshoot.
    for (let at = 0; at < bytes.length; at += 16_384)
      archive.push(bytes.subarray(at, at + 16_384), at + 16_384 >= bytes.length);
  }

  names(pattern: RegExp): string[] {
    return [...this.files.keys()].filter((name) => pattern.test(name));
  }

  /** The root element of an XML part. */
  xml(name: string | undefined): Tag | undefined {
    const bytes = this.files.get(name ?? '');
    return bytes && tagsOf(parseMarkup(decodeUnicode(bytes), true))[0];
  }

  /** The parts that `part` refers to, by id. Addresses outside the file are not among them. */
  linksOf(part: string): Map<string, { path: string; type: string }> {
    const folder = posix.dirname(part);
    const read = (): Map<string, { path: string; type: string }> =>
      new Map(
        tagsOf(this.xml(`${folder}/_rels/${posix.basename(part)}.rels`)).map(({ attributes }) => [
          attributes.get('Id') ?? '',
          {
            path: posix.resolve('/', folder, attributes.get('Target') ?? '').slice(1),
            type: posix.basename(attributes.get('Type') ?? ''),
          },
        ]),
      );
    const links = this.links.get(part) ?? read();
    this.links.set(part, links);
    return links;
  }

  linked(part: string, type: string): string[] {
    return [...this.linksOf(part).values()].filter((link) => link.type === type).map(({ path }) => path);
  }

  /** A picture as a run. One in a format that OCR cannot read is a figure. */
  picture(path: string | undefined): Run {
    const bytes = this.files.get(path ?? '');
    return bytes && imageType(bytes) ? { text: '', picture: { bytes } } : { text: FIGURE };
  }
}
