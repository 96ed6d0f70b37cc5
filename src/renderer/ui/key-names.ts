/**
 * The key that shortcuts go by, on any layout. A Latin letter is itself, wherever it lies. The top row is its digits,
 * which AZERTY gives only with Shift. A letter of another script stands for the one in its place on a US keyboard.
 */
export function shortcutKey({ key, code, shiftKey }: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>): string {
  if (code.startsWith('Digit') && !shiftKey) return code.slice(-1);
  if (!/^[\p{L}\p{M}]+$/u.test(key) || /\p{Script=Latin}/u.test(key)) return key;
  if (code === 'Comma') return ',';
  return code.startsWith('Key') ? code.slice(-1).toLowerCase() : key;
}
