/**
 * A compiled page's source without the badge, ticks and small print that vouch for it. Its content policy goes
 * too, as that allows only the unedited script and style; the page around it brings another.
 */
export const withoutBadge = (code: string): string =>
  code
    .replace(/<meta http-equiv="Content-Security-Policy"[^<>]*>/, '')
    .replace(/<b class="badge proved">[^<>]*<\/b>/g, '')
    .replaceAll('<td title="Proved">✓', '<td title="">')
    .replace(/<footer>(?:Checked\b|Only the ).*?<\/footer>/s, '<footer></footer>');
