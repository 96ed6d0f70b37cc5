/** Whether plain data is at most about `most` characters as JSON. It looks no further than that, whatever it is given. */
export function isJsonWithin(data: unknown, most: number): boolean {
  const waiting = [data];
  let size = 0;
  while (waiting.length > 0 && size <= most) {
    const value = waiting.pop();
    if (typeof value === 'bigint' || ArrayBuffer.isView(value)) return false;
    size += typeof value === 'string' ? value.length + 2 : 2;
    if (typeof value !== 'object' || value === null) continue;
    if (Array.isArray(value) && (size += value.length) > most) return false;
    for (const [key, inner] of Object.entries(value)) {
      size += key.length;
      waiting.push(inner);
    }
  }
  return size <= most;
}
