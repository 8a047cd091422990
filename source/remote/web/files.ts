import type { OutgoingHttpHeaders, RequestListener } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { codeInPath } from '../../page/code.ts';
import { pageFiles } from '../../storage/page.ts';

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** This matches a name or an IPv4 address, with its port. A content policy can name no other kind of host. */
const HOST = /^[a-z\d-]+(\.[a-z\d-]+)*\.?(:\d{1,5})?$/i;

/** Answers from memory, so that no request can name a file on the disk. */
export function servePage(root: URL): RequestListener {
  const files = new Map(
    Array.from(pageFiles(root), ([name, plain]) => [
      `/${name}`,
      { type: TYPES[extname(name)], plain, packed: gzipSync(plain, { level: 9 }) },
    ]),
  );
  const htmlFor = (acceptLanguage?: string): string | undefined =>
    [...languagesIn(acceptLanguage), 'en'].map((locale) => `/${locale}.html`).find((path) => files.has(path));

  return ({ method, url = '', headers }, response) => {
    // Cameras and link previews add queries.
    const [path = ''] = url.split('?');
    // A mistyped address gets the page too, which then asks for the three words.
    const file = files.get(path) ?? files.get(htmlFor(headers['accept-language']) ?? '');
    if (!file || (method !== 'GET' && method !== 'HEAD')) {
      response.writeHead(404, headersFor(headers.host)).end();
      return;
    }
    const isFound = files.has(path) || path === '/' || codeInPath(path) !== undefined;
    const isPacked = /\bgzip\b/.test(headers['accept-encoding'] ?? '');
    const body = isPacked ? file.packed : file.plain;
    response.writeHead(isFound ? 200 : 404, {
      ...headersFor(headers.host),
      'Content-Type': file.type,
      'Content-Length': body.length,
      ...(isPacked && { 'Content-Encoding': 'gzip' }),
    });
    response.end(body);
  };
}

/** Browsers list their languages with the best first, as in `es-MX,es;q=0.9,en;q=0.8`. */
function languagesIn(acceptLanguage = ''): string[] {
  return acceptLanguage.split(',').map((item) =>
    item
      .trim()
      .toLowerCase()
      .replace(/[-;].*/, ''),
  );
}

function headersFor(host = ''): OutgoingHttpHeaders {
  return {
    'Content-Security-Policy': [
      "default-src 'none'",
      "script-src 'self'",
      "style-src 'self'",
      "img-src 'self'",
      // Before version 16, Safari does not count the page's own socket as 'self'.
      HOST.test(host) ? `connect-src 'self' ws://${host}` : "connect-src 'self'",
      "base-uri 'none'",
      "form-action 'none'",
      "frame-ancestors 'none'",
    ].join('; '),
    // The page's address holds the code.
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
    'Cache-Control': 'no-store',
    Connection: 'close',
  };
}
