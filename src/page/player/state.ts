import { isAsking } from './card.js';
import { one } from './dom.js';
import type { GraphedScene } from './graphs.js';
import { createMachine } from './machine.js';
import { MATCH, type Picture, type Program, type Setting, type Step } from './program.js';

export const program: Program = JSON.parse(one('#program').innerHTML);
export const scene: GraphedScene = { ...program, ...createMachine(program.code) };

export const stepAt = (index: number): Step => program.steps[index] as Step;
export const pictureAt = (index: number): Picture => (isAsking(index) && stepAt(index).before) || stepAt(index).picture;
/** Whether the step's pieces stay where they are until its question is answered. */
export const isHeld = (index: number): boolean => isAsking(index) && stepAt(index).task?.[0] !== MATCH;

export const settingsNow = (): Setting[] => scene.params.map((_, param) => [param, scene.read([param])]);

export function apply(settings: readonly Setting[] = []): void {
  for (const [param, value] of settings) scene.write(param, value);
}
