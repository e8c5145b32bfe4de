const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 3 3'%3E%3Cpath fill='%230f5fb8' d='M0 3V2h1V1h1V0h1v3z'/%3E%3C/svg%3E";

export const SHELL = `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>stepwise studio</title><link rel="icon" href="${ICON}">
<link rel="stylesheet" href="studio.css"><script src="studio.js" defer></script></head>
<body><noscript>The studio needs JavaScript.</noscript></body></html>
`;

/** `frame-src` also stops a lesson from sending its own frame to another site. */
export const SHELL_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src 'self'; frame-src 'self'; " +
  "base-uri 'none'; form-action 'none'";

/** Becomes the page that the studio posts to it. */
export const FRAME = `<!doctype html>
<html lang="en"><meta name="color-scheme" content="light dark"><title>Lesson</title><script>
onmessage = ({ source, data }) => {
  if (source !== parent || typeof data !== 'string') return;
  document.open();
  document.write(data);
  document.close();
};
</script></html>
`;

/** The sandbox is in the header too, so that it holds whoever frames the page. */
export const FRAME_POLICY =
  "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; " +
  "img-src data: blob:; font-src data:; base-uri 'none'; form-action 'none'";
