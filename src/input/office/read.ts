import { StepwiseError } from '../../support/errors.js';
import { childNamed } from '../formats/markup-tree.js';
import type { SourceDocument } from '../model.js';
import { Archive } from './archive.js';

/** Reads a ZIP archive as whichever kind of document its main part shows it to be. */
export async function readOffice(bytes: Uint8Array): Promise<SourceDocument> {
  const archive = new Archive(bytes);
  const [main = ''] = archive.names(/^(word\/document\d?|xl\/workbook|ppt\/presentation|content)\.xml$/);
  if (main.startsWith('word')) return { kind: 'docx', parts: (await import('./docx.js')).readDocx(archive, main) };
  if (main.startsWith('xl')) return { kind: 'xlsx', parts: (await import('./xlsx.js')).readXlsx(archive, main) };
  if (main.startsWith('ppt')) return { kind: 'pptx', parts: (await import('./pptx.js')).readPptx(archive, main) };
  if (childNamed(childNamed(archive.xml(main), 'body'), 'text'))
    return { kind: 'odt', parts: (await import('./odt.js')).readOdt(archive, main) };
  throw new StepwiseError('bad-input', 'It is a ZIP archive, but not a whole DOCX, XLSX, PPTX or ODT file.');
}
