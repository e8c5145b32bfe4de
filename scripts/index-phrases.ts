import { writeFileSync } from 'node:fs';
import { EXAMPLE_INDEX, listExamples } from '../src/catalogue/examples.js';
import { namingTerms, PHRASE_INDEX, phrasesOf } from '../src/catalogue/phrases.js';

const phrases = listExamples().flatMap(phrasesOf);
writeFileSync(PHRASE_INDEX, JSON.stringify(phrases.map((phrase) => [phrase, namingTerms(phrase)])));
writeFileSync(EXAMPLE_INDEX, JSON.stringify(listExamples().map(({ spec, ...heading }) => heading)));
