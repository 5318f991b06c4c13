import type { Look } from '../../render/look.ts';
import type { Scene } from '../../render/scene.ts';
import { drawTable } from '../../render/table.ts';
import type { Settings } from '../../store/player.ts';
import { type Part, picture, text } from '../parts.ts';
import type { Request } from '../reply.ts';
import { positionLines } from '../words.ts';

const FACE_DOWN = 'The cards are face down.';

export const showsPictures = ({ canAttach }: Request, { textTable }: Settings): boolean => canAttach && !textTable;

export function scenePicture(scene: Scene, look: Look): Part {
  return picture(drawTable(scene, look), scene.faceDown ? FACE_DOWN : positionLines(scene.position).join(' '));
}

export function sceneText({ position, faceDown }: Scene): Part {
  return text(...positionLines(position).map((line) => (faceDown ? line.replace(/:.*/, ': face down.') : line)));
}
