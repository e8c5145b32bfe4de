/** Things that may be counted together, under the names that they then go by. */
const FAMILIES: readonly (readonly [names: string, members: string])[] = [
  // No row may hold two names for the same person, such as "student" and "boy".
  ['person', 'boy girl man woman'],
  ['person', 'boy girl adult'],
  ['person', 'child adult'],
  ['person', 'student teacher parent chaperone'],
  ['person', 'boy girl teacher parent chaperone'],
  ['child student pupil kid', 'boy girl'],
  ['flower', 'rose tulip daisy lily carnation orchid daffodil sunflower marigold'],
  ['fruit', 'apple orange pear banana peach plum mango lemon lime apricot fig melon cherry strawberry kiwi'],
  ['vegetable', 'carrot tomato potato onion cucumber pepper turnip'],
  ['animal pet', 'cat dog puppy kitten rabbit hamster cow pig sheep goat horse chicken duck'],
  ['bird', 'crow pigeon sparrow robin duck goose swan stork parrot owl hen'],
  ['vehicle', 'car truck van bus motorcycle lorry'],
  ['tree', 'oak pine maple birch elm'],
];

/** Whether all these singular nouns are of one family, or of the family with this name. */
export const areOfFamily = (nouns: readonly string[], name?: string): boolean =>
  FAMILIES.some(
    ([names, members]) =>
      (name === undefined || names.split(' ').includes(name)) &&
      nouns.every((noun) => members.split(' ').includes(noun)),
  );

/** The narrowest name that all these singular nouns go by. */
export const familyOf = (nouns: readonly string[]): string | undefined =>
  FAMILIES.findLast(([, members]) => nouns.every((noun) => members.split(' ').includes(noun)))?.[0].split(' ')[0];
