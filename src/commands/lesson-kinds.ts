export const isDerivationPath = (path: string): boolean => /\.ya?ml$/i.test(path);

/** For text with no file name: whether it is a YAML derivation, rather than JSON or a page. */
export const looksLikeDerivation = (text: string): boolean =>
  !/^\s*[{<`]/.test(text) && /^\ufeff?["']?axioms["']?\s*:/m.test(text);
