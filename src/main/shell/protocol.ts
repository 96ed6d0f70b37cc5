import { protocol } from 'electron';
import { readFile } from 'node:fs/promises';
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
  '.html': 'text/html; charset=utf-8',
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
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url);
    const type = CONTENT_TYPES[extname(pathname)];
    const isBundled = url.startsWith(`${APP_ORIGIN}/`) && BUNDLED_FILE.test(pathname) && type;
    const content = isBundled && (await readFile(join(folder, pathname)).catch(() => null));
    if (!content) return new Response(null, { status: 404 });
    const headers = { 'content-type': type, 'content-security-policy': CONTENT_SECURITY_POLICY };
    return new Response(content, { headers });
  });
}
