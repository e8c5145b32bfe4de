import type { Detail } from '../../../solve/step.js';
import { math } from '../phrases.js';

/** The calculation that a step's blank asks for. */
export const asked = ({ quiz }: Detail): string => (quiz?.kind === 'blank' ? math(quiz.equals) : '');

export const whatIs = (step: Detail): string | undefined => (step.quiz ? `What is ${asked(step)}?` : undefined);
