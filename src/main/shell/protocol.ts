import { protocol } from 'electron';
import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';

const SCHEME = 'parlour';
export const APP_ORIGIN = `${SCHEME}://app`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  'trusted-types lit-html',
].join('; ');

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** Only the shapes of name that the bundler makes, so that no address can lead out of the bundle. */
const BUNDLED_FILE = /^\/(?:index\.html|assets\/[\w-]+\.\w+)$/;

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the page from `folder`. A file: page could read any file on the computer; this one cannot. */
export function serveBundle(folder: string): void {
  // Its successor, `protocol.handle`, has Node load all of `fetch` before the first byte, which slows every launch.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    const { pathname } = new URL(url);
    const [file, mimeType] = [join(folder, pathname), CONTENT_TYPES[extname(pathname)]];
    const isBundled = url.startsWith(`${APP_ORIGIN}/`) && BUNDLED_FILE.test(pathname) && mimeType && existsSync(file);
    if (!isBundled) return respond({ statusCode: 404, data: Buffer.alloc(0) });
    respond({
      mimeType,
      charset: 'utf-8',
      headers: { 'content-security-policy': CONTENT_SECURITY_POLICY },
      data: readFileSync(file),
    });
  });
}
