// How a number is spelled as a game code, and found again in a message. docs/game-codes.md has the format.
import { failure, ok, type Result } from '../../base/result.ts';

/** A game's, and a letter's in a game by message. */
type Prefix = 'PLR' | 'PLM';

const VERSION = 1;
/** Crockford's base 32. It has no L, so the prefix never turns up inside a code. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_SYMBOLS = 4;
/** The largest prime that four symbols hold. Being prime, it shows any one wrong symbol and any swap of neighbours. */
const CHECK_MODULUS = 1_048_573;
/** Each leading Z adds this much to the length, and so does the symbol after the last. */
const LENGTH_STEP = 31;
/** Above the longest game on the largest board. */
const MOST_SYMBOLS = 8000;

/** What mail and chat put into a long word: line breaks, quoting, soft breaks, emphasis and invisible marks. */
const WRAPPING = /[\s>|=*_\\\p{Cf}]/gu;

function spell(value: bigint | number): string {
  return Array.from(value.toString(32), (digit) => ALPHABET[parseInt(digit, 32)]).join('');
}

const valuesOf = (symbols: string): number[] => Array.from(symbols, (symbol) => ALPHABET.indexOf(symbol));

function checkOf(symbols: string): string {
  const remainder = valuesOf(`${symbols}0000`).reduce((sum, value) => (sum * 32 + value) % CHECK_MODULUS, VERSION);
  return spell(remainder).padStart(CHECK_SYMBOLS, '0');
}

export function formatCodeText(prefix: Prefix, value: bigint): string {
  const payload = spell(value);
  const length = 'Z'.repeat(Math.floor(payload.length / LENGTH_STEP)) + ALPHABET[payload.length % LENGTH_STEP];
  const symbols = length + payload + checkOf(length + payload);
  return `${prefix}${VERSION}-${symbols.replaceAll(/.{5}(?!$)/g, '$&-')}`;
}

/** A code states its length, so the words that follow it do no harm. */
function readSymbols(rest: string): Result<bigint> {
  const symbols = rest.replaceAll('-', '').replaceAll('O', '0').replaceAll(/[IL]/g, '1');
  const steps = symbols.search(/[^Z]|$/);
  const end = steps + 1 + steps * LENGTH_STEP + ALPHABET.indexOf(symbols.charAt(steps));
  if (end > MOST_SYMBOLS || end <= steps + 1) return failure('code-damaged');
  if (symbols.length < end + CHECK_SYMBOLS) return failure('code-cut-short');
  const checked = symbols.slice(0, end);
  const isSound = !valuesOf(checked).includes(-1) && symbols.startsWith(checkOf(checked), end);
  if (!isSound) return failure('code-damaged');
  return ok(valuesOf(checked.slice(steps + 1)).reduce((sum, value) => sum * 32n + BigInt(value), 0n));
}

/** The number in each code that `text` holds. */
export function* parseCodeTexts(prefix: Prefix, text: string): Generator<Result<bigint>> {
  // Normalising a whole text takes time that grows with the square of a run of accents.
  const joined = text
    .replaceAll(/\P{ASCII}/gu, (symbol) => symbol.normalize('NFKC'))
    .toUpperCase()
    .replaceAll(WRAPPING, '');
  const parts = joined.replaceAll(/[\p{Pd}−]/gu, '-').split(new RegExp(`${prefix}(\\d{1,3})-`));
  for (let part = 1; part < parts.length; part += 2) {
    yield Number(parts[part]) === VERSION ? readSymbols(parts[part + 1]) : failure('code-too-new');
  }
}
