import { outermost } from '../formats/markup-tree.js';
import { aside, divider, type Part } from '../model.js';
import type { Archive } from './archive.js';
import { readDrawing } from './drawing.js';

/** The slides in the order of the show, each as a page. */
export function readPptx(archive: Archive, main: string): Part[] {
  const links = archive.linksOf(main);
  return outermost(archive.xml(main), 'sldId').flatMap(({ attributes }, at) => {
    const [slide = '', page] = [links.get(attributes.get('r:id') ?? '')?.path, at + 1];
    const notes = archive
      .linked(slide, 'notesSlide')
      .map((part) => aside("a speaker's note", readDrawing(archive, part, page)));
    return [divider({ page }), ...readDrawing(archive, slide, page), ...notes];
  });
}
