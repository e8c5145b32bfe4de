// Figures that textbooks leave without letters, which the prover needs.

const SIZE = String.raw`([\d.]*\d(?: ?(?:[cmk]?m|ft|feet|in|inches|units))?)`;
const DEGREES = /([\d.]*\d) ?(?:°|degrees?)/g;
const UNITS = 'cm m mm km ft feet inches units';
const IDLE =
  'a an the of is are has have if and with in on at to that it its what find calculate measure measures size length degree degrees one same how long';

/** Whether a text has no words but these and idle ones. */
const saysOnly = (text: string, words: string): boolean =>
  (text.toLowerCase().match(/[a-z]+/g) ?? []).every((word) => `${IDLE} ${words}`.split(' ').includes(word));
const numbersIn = (text: string): number => text.match(/[\d.]*\d/g)?.length ?? 0;

/** An inscribed angle and its arc or central angle, of which one is given. */
function onOneArc(text: string): string | undefined {
  const [, told = '', asked = ''] = /^(.*?)\b(?:find|what is|calculate) (.*)$/i.exec(text) ?? [];
  const [[, size] = []] = [...text.matchAll(DEGREES)];
  const plain = saysOnly(
    text,
    'circle angle inscribed central centre center circumference arc intercepts intercepted intercepting subtends subtended by standing',
  );
  const isInscribed = (words: string): boolean => /inscribed|circumference/i.test(words);
  const isCentral = (words: string): boolean => /arc|cent(?:ral|re|er)/i.test(words);
  const sought = /inscribed|circumference|arc|cent(?:ral|re|er)/i.exec(asked)?.[0] ?? '';
  const given =
    (numbersIn(told) > 0 ? told : asked)
      .split(/\d/)[0]
      ?.match(/inscribed|circumference|arc|cent(?:ral|re|er)/gi)
      ?.at(-1) ?? '';
  if (!size || !plain || numbersIn(text) > 1 || /length/i.test(text)) return undefined;
  const isHalved = isCentral(given) && isInscribed(sought);
  if (!isHalved && !(isInscribed(given) && isCentral(sought))) return undefined;
  // Past these sizes the angle at the centre is reflex, which three letters do not name.
  if (Number(size) >= (isHalved ? 180 : 90)) return undefined;
  const [known, wanted] = isHalved ? ['AOB', 'ACB'] : ['ACB', 'AOB'];
  return `A, B and C are points on a circle with centre O. Angle ${known} = ${size}°. Find angle ${wanted}.`;
}

const sizeAt = (text: string, pattern: string): string | undefined =>
  new RegExp(pattern.replaceAll('#', SIZE), 'i').exec(text)?.slice(1).find(Boolean);

/** A tangent or a chord, the radius, and a distance from the centre. Two are given, and the third is asked for. */
function lineAndCircle(text: string): string | undefined {
  const [line, other] = new Set(text.toLowerCase().match(/tangent|chord/g));
  const sizes = [
    sizeAt(text, '# (?:away )?from the cent(?:re|er)'),
    sizeAt(text, 'radius (?:of |is )?#'),
    sizeAt(
      text,
      `${line} (?:to the circle )?(?:is |of length |has length )?#(?! (?:away|from|[a-z]+ (?:away|from)))(?![\\d.])|# (?:long )?${line}`,
    ),
  ];
  const plain = saysOnly(
    text,
    `tangent chord segment drawn from point p away far centre center circle radius distance which ${UNITS}`,
  );
  const [figure, ...names] =
    line === 'tangent'
      ? ['PT is a tangent at T to a circle with centre O.', 'OP', 'OT', 'PT']
      : ['AB is a chord of a circle with centre O. M is the midpoint of AB.', 'OM', 'OA', 'AB'];
  const sought = sizes.indexOf(undefined);
  const isNamed = [/how far|distance/i, /radius/i, /length|how long/i][sought]?.test(text);
  const given = names.flatMap((name, at) => (sizes[at] ? `${name} = ${sizes[at]}` : []));
  return line && !other && plain && isNamed && given.length === 2 && numbersIn(text) === 2
    ? `${figure} ${given.join(' and ')}. Find ${names[sought]}.`
    : undefined;
}

function altitudeToHypotenuse(text: string): string | undefined {
  const [, near, far] =
    new RegExp(
      String.raw`(?:segments|parts|pieces) (?:of )?(?:lengths? )?${SIZE} and ${SIZE}.*\b(?:altitude|its length)[.?]?$`,
      'i',
    ).exec(text) ?? [];
  const plain = saysOnly(
    text,
    `altitude hypotenuse right triangle divides splits into two segments parts pieces lengths ${UNITS}`,
  );
  return near && plain && numbersIn(text) === 2 && /hypotenuse/i.test(text)
    ? `In triangle ABC, angle C = 90°. CD is the altitude to AB. AD = ${near} and DB = ${far}. Find CD.`
    : undefined;
}

/** "Are triangles with sides 3, 4, 6 and 6, 8, 12 similar?", or with two angles of each. */
function twoTriangles(text: string): string | undefined {
  const sizes = text.match(/[\d.]*\d/g)?.map(Number) ?? [];
  const plain = saysOnly(
    text,
    `two triangle triangles sides angles similar they another other second first lengths decide whether show ${UNITS}`,
  );
  if (
    !plain ||
    !/\bsimilar\b/i.test(text) ||
    /\b(?:find|calculate|what|how)\b/i.test(text) ||
    /sides/.test(text) === /\bangles/.test(text)
  )
    return undefined;
  const halves = [sizes.slice(0, sizes.length / 2), sizes.slice(sizes.length / 2)];
  const told = halves.map((own, at) => {
    const corners = at ? 'DEF' : 'ABC';
    const third = own.length === 2 ? [180 - (own[0] as number) - (own[1] as number)] : [];
    const sorted = [...own, ...third]
      .map((size, place) => ({ size, isGiven: place < own.length }))
      .sort((a, b) => a.size - b.size);
    const nameOf = (place: number): string =>
      third.length > 0 ? `angle ${corners[place]}` : corners.replace(corners.charAt(place), '');
    const facts = sorted.flatMap(({ size, isGiven }, place) =>
      isGiven ? `${nameOf(place)} = ${size}${third.length > 0 ? '°' : ''}` : [],
    );
    return `In triangle ${corners}, ${facts.join(' and ')}.`;
  });
  const isOneUnit = new Set(text.match(/(?<=\d ?)(?:[cmk]?m|ft|feet|inches)\b/g)).size < 2;
  return isOneUnit && sizes.length === (/sides/.test(text) ? 6 : 4)
    ? `${told.join(' ')} Prove that triangle ABC is similar to triangle DEF.`
    : undefined;
}

function crossingLines(text: string): string | undefined {
  const [[, size] = []] = [...text.matchAll(DEGREES)];
  const plain = saysOnly(
    text,
    'two straight lines cross intersect intersecting meet form formed forming make four angle angles other three remaining all missing',
  );
  return size &&
    plain &&
    numbersIn(text) === 1 &&
    /\btwo (?:\w+ )?lines\b.*\b(?:other|remaining|missing) (?:three|angles)/i.test(text)
    ? `Lines AB and CD intersect at O. Angle AOC = ${size}°. Find angle BOC, angle BOD and angle AOD.`
    : undefined;
}

/** "OP" in a request that never says that O is the centre of its one circle. */
const withCentre = (text: string): string | undefined =>
  /\b(?:O[A-Z]|[A-Z]O[A-Z]?)\b/.test(text) && !/cent(?:re|er)|\bO\b|circles/i.test(text)
    ? text.replace(
        /\ba circle(?: (?:of|with) (?=radius))?/i,
        (said) => `a circle with centre O${said.length > 8 ? ' and ' : ''}`,
      )
    : undefined;

/** "In a circle with centre O, angle ABC = 48°" takes its other letters to be on the circle. */
function withPointsPlaced(text: string): string | undefined {
  const [, rest = ''] =
    /^(?:in (?:a|the) circle (?:with )?cent(?:re|er) O,|in circle O,|O is the cent(?:re|er) of (?:a|the) circle(?:\.|,| and)) (.*)$/i.exec(
      text,
    ) ?? [];
  const letters = [
    ...new Set(
      rest
        .match(/\b[A-Z]{3}\b/g)
        ?.join('')
        .replaceAll('O', ''),
    ),
  ];
  return letters.length === 3 && saysOnly(rest.replace(/\b[A-Z]{3}\b/g, ''), 'angle inscribed central')
    ? `${letters[0]}, ${letters[1]} and ${letters[2]} are points on a circle with centre O. ${rest.replace(/(?:inscribed|central) /g, '')}`
    : undefined;
}

/** The request with letters on its figure. */
export const withLetters = (text: string): string | undefined =>
  onOneArc(text) ??
  lineAndCircle(text) ??
  altitudeToHypotenuse(text) ??
  twoTriangles(text) ??
  crossingLines(text) ??
  withPointsPlaced(text) ??
  withCentre(text);
