import { downloadFile } from '@/app/_components/ui/download';
import { displayName } from '@/lib/design/queries';
import { checkDesign } from '@/lib/notation/check';
import type { Evaluation } from '@/lib/report/evaluate';
import { fileStem } from '@/lib/sheet/file-name';
import { picturePage, tokenPages } from '@/lib/sheet/pictures';
import { drawPng } from './draw-png';

/** Enough that the diagram's smallest figures can be read. */
const PICTURE_DENSITY = 1.5;

export async function savePicture({ design, ruleset }: Evaluation): Promise<void> {
  const page = picturePage({ report: checkDesign(design, ruleset), ruleset });
  downloadFile(`${fileStem(displayName(design))}.png`, await drawPng(page, PICTURE_DENSITY));
}

/** Named for its body, as a tabletop shows a token's name to every player. */
export async function saveToken({ design }: Evaluation, index: number): Promise<void> {
  const page = tokenPages(design)[index];
  if (page) downloadFile(`${fileStem(page.title)}-token.png`, await drawPng(page));
}
