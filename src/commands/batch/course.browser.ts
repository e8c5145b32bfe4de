import { isFound, searchable, searchTerms } from '../../support/search.js';

const one = <Found extends HTMLElement>(selector: string): Found => document.querySelector(selector) as Found;

const search = one<HTMLInputElement>('#search');
const chapters = [...document.querySelectorAll('details')].map((element) => ({
  element,
  wasOpen: element.open,
  link: one(`nav a[href="#${element.id}"]`),
  title: element.querySelector('h2')?.textContent ?? '',
  rows: [...element.querySelectorAll('li')],
}));
const words = new Map<HTMLElement, string>();

function filter(): void {
  const standing = one<HTMLInputElement>('#filters :checked').value;
  const terms = searchTerms(search.value);
  const isNarrowed = standing !== '' || terms.length > 0;
  let found = 0;
  for (const { element, wasOpen, link, title, rows } of chapters) {
    const before = found;
    for (const row of rows) {
      if (terms.length > 0 && !words.has(row))
        words.set(row, searchable(`${title}|${row.dataset.words}|${row.textContent}`));
      const matches =
        (standing ? row.classList.contains(standing) : !row.classList.contains('aside')) &&
        isFound(terms, words.get(row) ?? '');
      if (row.hidden === matches) row.hidden = !matches;
      found += Number(matches);
    }
    element.hidden = isNarrowed && found === before;
    (link.parentElement as HTMLElement).hidden = element.hidden;
    element.open = isNarrowed || wasOpen;
  }
  one('#found').textContent = isNarrowed ? `${found || 'Nothing'} found.` : '';
}

function update(): void {
  document.body.classList.toggle('answers', one<HTMLInputElement>('#answers input').checked);
  filter();
}

for (const { element, link } of chapters) {
  link.onclick = () => {
    element.open = true;
  };
}
const scheme = matchMedia('(prefers-color-scheme:dark)');
const followScheme = (): unknown => document.documentElement.classList.toggle('dark', scheme.matches);
scheme.onchange = followScheme;
followScheme();
one('[role=search]').hidden = false;
one('[role=search]').oninput = update;
// Coming back from a lesson, the browser restores the controls but not their effect.
addEventListener('pageshow', update);
