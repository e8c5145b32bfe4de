import { type ListedLesson, listLessons } from '../commands/list.js';
import { localTime } from '../library/bundle.js';
import { libraryFolder } from '../library/folder.js';
import { type CommonFlags, printJson, printLine, tellUser } from './io.js';

function table(lessons: readonly ListedLesson[]): string {
  const width = Math.max(...lessons.map(({ name }) => name.length));
  const row = ({ name, status, date, title }: ListedLesson): string => {
    const day = date ? localTime(new Date(date)).slice(0, 10) : '';
    return `  ${name.padEnd(width)}  ${status.replace('unverified', 'not verified').padEnd(12)}  ${day && `${day}  `}${title.replace(/\s+/g, ' ')}`;
  };
  return lessons.map(row).join('\n');
}

export async function run(flags: CommonFlags): Promise<void> {
  const lessons = listLessons(flags);
  for (const { error } of lessons) if (error) tellUser(`Unreadable: ${error}`);
  if (flags.json) return printJson(lessons);
  const saved = lessons.filter(({ origin }) => origin === 'saved');
  printLine(`Saved in ${libraryFolder(flags)}:\n${saved.length > 0 ? table(saved) : '  nothing yet'}`);
  printLine(`\nExamples:\n${table(lessons.filter(({ origin }) => origin === 'example'))}`);
}
