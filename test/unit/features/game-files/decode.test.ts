import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { decodeText } from '../../../../src/features/game-files/decode.ts';
import { ok } from '../../../../src/base/result.ts';
import { say } from '../../../words.ts';

const WESTERN = '[Black "Zoë’s père"]\r\n1. f5 d6';
const JAPANESE = '[Black "山本さくら"]\r\n1. f5 {この手は可能です} d6';

it.each([
  ['utf-8', WESTERN],
  ['utf-8', JAPANESE],
  ['utf-8', `${' '.repeat(100_000)}Zoë`],
  ['utf-8', ''],
  ['windows-1252', WESTERN],
  ['cp932', JAPANESE],
])('reads %s, case %#', (encoding, text) => expect(decodeText(iconv.encode(text, encoding))).toEqual(ok(text)));

it.each(['utf-8', 'utf-16le', 'utf-16be'])('reads %s after its mark', (encoding) => {
  expect(decodeText(iconv.encode(WESTERN, encoding, { addBOM: true }))).toEqual(ok(WESTERN));
});

it('takes the encoding that a format names', () => {
  expect(decodeText(iconv.encode('王明', 'gb2312'), 'GB2312')).toEqual(ok('王明'));
});

it('says what to do with a file that it cannot read', () => {
  const picture = Buffer.from('89504e470d0a1a0a0000000d49484452000000100000001008', 'hex');
  expect(say(decodeText(picture).error)).toMatch(/Save it as UTF-8/);
  expect(say(decodeText(Buffer.from('f5'), 'no-such').error)).toMatch(/Save it as UTF-8/);
});
