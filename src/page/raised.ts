const PLAIN = '0123456789+−abcdefghijklmnoprstuvwxyz';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ';

function raise(written: string, inBrackets?: string, bare?: string): string {
  const raised = [...(inBrackets ?? bare ?? '').replaceAll(' ', '')].map((sign) =>
    sign === '/' ? 'ᐟ' : sign === '×' || sign === '·' ? '˙' : RAISED[PLAIN.indexOf(sign)],
  );
  return raised.includes(undefined) ? written : raised.join('');
}

/** Text with its exponents raised, wherever Unicode has the signs for that. */
export const withRaised = (text: string): string => text.replace(/\^(?:\(([^()]*)\)|(\w+))/g, raise);
