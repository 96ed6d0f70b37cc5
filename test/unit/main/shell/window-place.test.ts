import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fitInside, readPlace } from '../../../../src/main/shell/window-place.ts';
import { temporaryFolder } from '../harness.ts';

const rectangle = ([x, y, width, height]) => ({ x, y, width, height });

it.each([
  ['inside', [100, 100, 900, 700], [100, 100, 900, 700]],
  ['on a display that has gone', [3000, -2000, 900, 700], [700, 30, 900, 700]],
  ['larger than the display', [-50, 500, 4000, 3000], [0, 30, 1600, 870]],
])('a window %s comes back wholly in view', (_case, before, after) => {
  expect(fitInside(rectangle(before), rectangle([0, 30, 1600, 870]))).toEqual(rectangle(after));
});

it.each(['', '{"x":', '{"x":0,"y":0,"width":-5,"height":1,"isMaximized":false}'])(
  'a place written as %j is forgotten',
  (text) => {
    const file = join(temporaryFolder(), 'window.json');
    writeFileSync(file, text);
    expect(readPlace(file)).toBeNull();
  },
);
