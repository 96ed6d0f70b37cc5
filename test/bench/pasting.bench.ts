// Reading must take time in step with the text's length, whatever the text is.
import { LARGEST_TEXT_BYTES, parseGameText } from '../../src/core/transcripts/index.ts';
import { report, timed } from './measure.ts';

/** Each is repeated to fill the text. They open what is never closed, or make the most lines, labels or moves. */
// prettier-ignore
const HOSTILE = [
  ' ', '-', '4', '4\n', '1.', '1,', '1,1 ', 'f5', 'pa', 'a', 'abc\n', 'a:', 'a:1\n', 'abc ', '#', '(', '(abc', '{',
  '[a "', '[a"b"]', '> ', '(;gm[', '(;gm[a]b[f5]', 'PLR1-', 'PLR1-12033-6',
];

function slowest(bytes) {
  const times = HOSTILE.map((unit) => {
    const text = unit.repeat(Math.floor(bytes / unit.length));
    return { unit, ms: timed(() => parseGameText(text)).ms };
  });
  return times.reduce((worst, each) => (each.ms > worst.ms ? each : worst));
}

export default function run() {
  for (const bytes of [LARGEST_TEXT_BYTES / 8, LARGEST_TEXT_BYTES]) {
    const { unit, ms } = slowest(bytes);
    report(`slowest hostile text of ${bytes / 1024} KB`, `${ms.toFixed(0)} ms, for ${JSON.stringify(unit)} repeated`);
  }
}
