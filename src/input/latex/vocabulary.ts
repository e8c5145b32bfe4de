// What the commands and environments of LaTeX, the exam class and Ximera do to a worksheet.
import { wordSet } from '../maths/tex-symbols.js';

export const DISPLAYS =
  /^(equation|align|alignat|flalign|eqnarray|gather|multline|displaymath|math|cases|array|aligned)$/;
export const PICTURES = /^(tikzpicture|pspicture|picture|figure|wrapfigure|asy|axis|image)$/;
export const CHOICES = /^((onepar)?(choices|checkboxes)|multipleChoice|selectAll)$/;
export const LISTS = /^(enumerate|itemize|description|questions|parts|subparts|tasks|compactenum|inparaenum|problems)$/;
export const EXERCISES = /^(problem|exercise|question|prob|exer|example|exploration)$/i;
export const SOLUTIONS = /^(solution\w*|answer|soln?|ans|explanation|freeResponse)$/i;
export const TABLES = /^(tabular[xy]?|longtable|tblr)$/;

/** Environments and commands whose text asks nothing, and what it is. */
export const ASIDES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    hint: 'a hint',
    feedback: 'feedback on an answer',
    proof: 'a proof',
    theorem: 'a theorem',
    definition: 'a definition',
    abstract: 'a summary',
    footnote: 'a footnote',
    marginpar: 'a note in the margin',
    caption: 'a caption',
    verbatim: 'a listing',
    lstlisting: 'a listing',
    thebibliography: 'a reference',
  }),
);

export const ITEMS = wordSet('item question part subpart task choice CorrectChoice correctchoice');
export const HEADINGS = wordSet('chapter section subsection subsubsection paragraph frametitle part');
export const STYLES = wordSet(`textbf textit emph text textrm textsf texttt textsc textsl textnormal mbox centerline
  small large Large LARGE huge Huge normalsize footnotesize scriptsize tiny bf it em rm bfseries itshape noindent indent
  centering raggedright raggedcolumns uplevel fullwidth num hline maketitle protect displaystyle pause toprule midrule
  bottomrule fi tightlist endhead`);
export const BREAKS = wordSet('par newpage clearpage pagebreak columnbreak bigskip medskip smallskip vfill');
export const SPACES = wordSet(', ; : ! quad qquad hfill enspace');
export const BLANKS = wordSet('hrulefill dotfill answerline fillin');

/** Commands that print nothing of an exercise, by how many arguments they take. */
export const SILENT = [
  wordSet(`vspace label index pagestyle thispagestyle usepackage documentclass title author date
    fancyhead fancyfoot lhead chead rhead lfoot cfoot rfoot phantom cite href scalebox raisebox parbox fillwithlines
    fillwithdottedlines makeemptybox cline outcome license hypertarget`),
  wordSet('setlength addtolength resizebox addtocounter'),
];
