import { FORMS, OTHER_VERBS, PARTICIPLES, PASTS } from './verbs.js';

const PLURALS = new Map(
  Object.entries({
    children: 'child',
    people: 'person',
    men: 'man',
    women: 'woman',
    feet: 'foot',
    teeth: 'tooth',
    mice: 'mouse',
    geese: 'goose',
    knives: 'knife',
    wives: 'wife',
    pence: 'penny',
    buses: 'bus',
    busses: 'bus',
    leaves: 'leaf',
  }),
);

function plainFormsOf(word: string): string[] {
  // "Bed" and "bees" are no forms of "be".
  const stem = word.replace(/(?<=...|^go|^do|^us|^ow|^di|^be(?=ing))(?:ed|ing|es|s)$/, '');
  return [word, word.replace(/s$/, ''), `${stem}e`, stem, stem.replace(/([^e])\1$/, '$1'), stem.replace(/i$/, 'y')];
}

/** The plain form of a word that is a verb, as nearly as it can be told. */
export const lemmaOfVerb = (word: string): string =>
  knownVerb(word) ??
  plainFormsOf(word).find((guess) => OTHER_VERBS.has(guess)) ??
  singular(word).replace(/(?<=...)ed$/, '');

/** The plain form of a verb that the lexicon has. */
export function knownVerb(word: string): string | undefined {
  return plainFormsOf(word)
    .map((guess, at) => (at === 0 || FORMS.get(guess) === guess ? FORMS.get(guess) : undefined))
    .find(Boolean);
}

export function singular(word: string): string {
  if (word.length < 3 || /(?:ss|us|is)$|^gas$/.test(word)) return word;
  return (
    PLURALS.get(word) ??
    word
      .replace(/(?<=[lo]a|l|scar)ves$/, 'f')
      .replace(/(?<=ch|sh|x|ss|[at]o)es$/, '')
      .replace(/(?<=..)(?<!cook|mov|brown|calor|smooth|vegg|hood)ies$/, 'y')
      .replace(/(?<!s)s$/, '')
  );
}

export const isPlural = (word: string): boolean => singular(word) !== word;

export const plural = (word: string): string =>
  isPlural(word)
    ? word
    : ([...PLURALS].find(([, one]) => one === word)?.[0] ??
      word
        .replace(/(?<![aeiou])y$/, 'ie')
        .replace(/(?<=ch|sh|x|s)$/, 'e')
        .concat('s'));

/** What all the forms of a word share. For an unknown verb it may be no word: "skated" and "skates" give "skat". */
export const stemOf = (lemma: string): string =>
  lemma.length < 4 ? lemma : lemma.replace(/(?<=[aeiouy].*)(?:ing|ed)$|e$/, '').replace(/(.)\1$/, '$1');

/** A verb as it is without the "do", "does" or "did" before it. Undefined if the lexicon lacks it. */
export function inflected(verb: string, helper: string): string | undefined {
  if ((FORMS.get(verb) !== verb && !OTHER_VERBS.has(verb)) || /^(?:quit|fit|shrink|sink|babysit)$/.test(verb))
    return helper === 'do' ? verb : undefined;
  if (helper === 'did')
    return (
      PASTS.get(verb) ??
      `${verb
        .replace(/e$/, '')
        .replace(/(?<![aeiou])y$/, 'i')
        .replace(/(?<=^[^aeiou]*[aeiou])[bgmnpt]$/, '$&$&')}ed`
    );
  return helper === 'do'
    ? verb
    : ({ have: 'has', do: 'does', go: 'goes' }[verb] ??
        verb
          .replace(/(?<![aeiou])y$/, 'ie')
          .replace(/(?<=ch|sh|x|s)$/, 'e')
          .concat('s'));
}

/** "Eaten" for "eat". Undefined if the lexicon lacks the verb. */
export const participleOf = (verb: string): string | undefined =>
  /^(?:come|run)$/.test(verb) ? verb : (PARTICIPLES.get(verb) ?? inflected(verb, 'did'));
