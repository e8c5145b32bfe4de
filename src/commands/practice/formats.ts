export const PRACTICE_FORMATS = ['html', 'print', 'scorm', 'moodle', 'qti', 'csv'] as const;
export type PracticeFormat = (typeof PRACTICE_FORMATS)[number];

export const EXTENSIONS: Readonly<Record<PracticeFormat, string>> = {
  html: '.html',
  print: '.html',
  scorm: '.zip',
  moodle: '.xml',
  qti: '.zip',
  csv: '.csv',
};

/** The format that a file's name asks for. */
export const formatOfName = (name = ''): PracticeFormat =>
  /\.csv$/i.test(name) ? 'csv' : /\.xml$/i.test(name) ? 'moodle' : /\.zip$/i.test(name) ? 'scorm' : 'html';
