import { describe, expect, it } from 'vitest';
import { decodeText } from '../../../../src/features/game-files/decode.ts';
import { LARGEST_FILE_BYTES, LARGEST_TEXT_BYTES } from '../../../../src/features/game-files/text.ts';
import { ok } from '../../../../src/base/result.ts';
import { say } from '../../../words.ts';

const TEXT = 'Zoë’s game\r\nf5 d6';
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('decodeText', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16 LE', utf16(TEXT)],
    ['UTF-16 LE with a mark', utf16(`\ufeff${TEXT}`)],
    ['UTF-16 BE', utf16(TEXT).swap16()],
    ['UTF-16 BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
    ['Windows-1252', Buffer.from(TEXT.replace('’', '\x92'), 'latin1')],
  ])('reads %s', (_, bytes) => expect(decodeText(bytes)).toEqual(ok(TEXT)));

  it.each([
    '4453',
    'Zoë 83.5\r\nBo 12',
    'Zoë 83.5\r\nGrandpa Joe 754\r\nAda 61.25\r\nPlayer 2 47\r\nCy inf\r\nBea 120.5\r\n',
  ])('passes over a stray NUL, wherever it stands in %j', (text) => {
    for (let at = 0; at <= text.length; at++)
      expect(decodeText(Buffer.from(`${text.slice(0, at)}\0${text.slice(at)}`))).toEqual(ok(text));
  });

  it.each([
    ['two moves in UTF-16', '44', 'utf16le'],
    ['a transcript in UTF-16, whose other byte order is letters too', 'f5d6c3d3c4f4', 'utf16le'],
    ['two short lines in UTF-16', 'Ada 83.5\r\nZoë 754\r\n', 'utf16le'],
    ['a Russian name in UTF-16', 'Иван 12', 'utf16le'],
    ['a Japanese name in UTF-16', '太郎 12\r\n', 'utf16le'],
    ['Chinese names in UTF-16, whose bytes are UTF-8 too', '黄三 12\r\n小上 12\r\n李明 12', 'utf16le'],
    ['a board of dots in UTF-16', '........\r\n'.repeat(8), 'utf16le'],
    ['a list that starts as a font does', 'OTTO 12\nAda 5', 'utf8'],
    ['a list that starts as a bitmap does', 'BM 12\r\nZoë 5', 'latin1'],
    ['a file from Windows that ends in an accent', '4453 Zoë', 'latin1'],
    ['a long file in UTF-16', `${'f5d6\n'.repeat(5000)}Zoë 😀`, 'utf16le'],
    ['a long run of accents', `a${'é'.repeat(150_000)}`, 'utf8'],
    ['a file from Windows whose only accent comes last', `${' '.repeat(900_000)}Zoë 5`, 'latin1'],
    ['a short file from DOS', 'Zoë 5\r\n\x1a', 'latin1'],
    ['a file whose only accent comes last', `${' '.repeat(900_000)}Zoë`, 'utf8'],
  ])('reads %s', (_, text, encoding) => expect(decodeText(Buffer.from(text, encoding)).value === text).toBe(true));

  it('reads an empty file', () => expect(decodeText(new Uint8Array())).toEqual(ok('')));

  it.each([
    ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452000000100000001008', 'hex')],
    ['half a UTF-16 character', utf16(`\ufeff${TEXT}`).subarray(0, -1)],
  ])('refuses %s', (_, bytes) => expect(say(decodeText(bytes).error)).toMatch(/not a text file/));

  it('takes no more than 32 MB', () => {
    expect(decodeText(Buffer.alloc(LARGEST_TEXT_BYTES + 1, ' ')).ok).toBe(true);
    expect(say(decodeText(Buffer.alloc(LARGEST_FILE_BYTES + 1)).error)).toMatch(/limit is 32 MB/);
  });
});
