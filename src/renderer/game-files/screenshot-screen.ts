import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { failure, ok, type Result, unwrap } from '../../base/result.ts';
import { validate } from '../../base/validate.ts';
import { annotatedGameOf } from '../../features/studies/annotated-game.ts';
import { readScreenshot } from '../../games/filler/screenshot/read.ts';
import { setupSchema } from '../../games/filler/setup.ts';
import type { Choices } from '../../games/game.ts';
import { editorWork } from '../boards/filler/editor-work.ts';
import '../boards/filler/editor.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { goTo } from '../shell/route.ts';
import { studyOfEntered } from '../studies/studies.ts';

/** Of a picture as it is read, and of the board as it is kept to be shown, in pixels. */
const LONGEST_SIDE = 2400;
const KEPT_WIDTH = 640;

function pixelsOf(picture: ImageBitmap, scale: number): ImageData {
  const [width, height] = [picture.width, picture.height].map((length) => Math.ceil(length * scale));
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no canvas to draw on.');
  context.drawImage(picture, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/** Puts the board in a picture of the phone game into the editor. */
export async function takeScreenshot(bytes: Uint8Array<ArrayBuffer>): Promise<Result<null>> {
  const picture = await createImageBitmap(new Blob([bytes])).catch(() => null);
  if (!picture) return failure('picture-unreadable');
  const pixels = pixelsOf(picture, Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height)));
  picture.close();
  const read = readScreenshot(pixels);
  if (!read.ok) return read;
  const { draft, doubtfulCells, frame } = read.value;
  const board = await createImageBitmap(pixels, frame.x, frame.y, frame.width, frame.height, {
    resizeWidth: KEPT_WIDTH,
  });
  editorWork.replace(draft, board, doubtfulCells);
  return ok(null);
}

async function analyse(choices: Choices | null): Promise<void> {
  if (!choices) return goTo({ screen: 'games' });
  const game = { gameId: 'filler', setup: unwrap(validate(setupSchema, choices)), moves: [] } as const;
  goTo({ screen: 'analysis', study: await studyOfEntered(annotatedGameOf(game)), back: { screen: 'screenshot' } });
}

/** The board that was read from a picture, to confirm. */
@customElement('parlour-screenshot')
export class ScreenshotScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        height: 100%;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`<parlour-filler-editor .editing=${{ onDone: analyse }}></parlour-filler-editor>`;
  }
}
