import type { RequestListener } from 'node:http';
import { gzipSync } from 'node:zlib';
import { CODE_PATH } from '../../page/protocol.ts';
import { pageFile } from '../../storage/page.ts';

const TYPES = {
  'index.html': 'text/html; charset=utf-8',
  'page.js': 'text/javascript; charset=utf-8',
  'page.css': 'text/css; charset=utf-8',
  'icon.svg': 'image/svg+xml',
};

const HEADERS = {
  'Content-Security-Policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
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

/** Answers from memory, so that no request can name a file on the disk. */
export function servePage(root: URL): RequestListener {
  const files = new Map(
    Object.entries(TYPES).map(([name, type]) => {
      const plain = pageFile(root, name);
      return [name === 'index.html' ? '/' : `/${name}`, { type, plain, packed: gzipSync(plain) }];
    }),
  );
  return ({ method, url = '', headers }, response) => {
    // Apps that pass a link on often add a query to it.
    const [path = ''] = url.split('?');
    const file = files.get(CODE_PATH.test(path) ? '/' : path);
    if (!file || (method !== 'GET' && method !== 'HEAD')) {
      response.writeHead(404, { ...HEADERS, 'Content-Type': 'text/plain' });
      response.end("Not found. Check the address on the host's screen.\n");
      return;
    }
    const isPacked = /\bgzip\b/.test(headers['accept-encoding'] ?? '');
    const body = isPacked ? file.packed : file.plain;
    response.writeHead(200, {
      ...HEADERS,
      'Content-Type': file.type,
      'Content-Length': body.length,
      ...(isPacked && { 'Content-Encoding': 'gzip' }),
    });
    response.end(body);
  };
}
