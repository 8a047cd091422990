import type { OutgoingHttpHeaders, RequestListener } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { Messages } from '../../messages/catalog.ts';
import { CODE_PATH } from '../../page/protocol.ts';
import { pageFile } from '../../storage/page.ts';

const TYPES = {
  'index.html': 'text/html; charset=utf-8',
  'page.js': 'text/javascript; charset=utf-8',
  'page.css': 'text/css; charset=utf-8',
  'icon.svg': 'image/svg+xml',
};

/** A name or an IPv4 address, with its port. A content policy can name no other kind of host. */
const HOST = /^[a-z\d-]+(\.[a-z\d-]+)*\.?(:\d{1,5})?$/i;

/** Answers from memory, so that no request can name a file on the disk. */
export function servePage(root: URL, { page }: Messages): RequestListener {
  const files = new Map(
    Object.entries(TYPES).map(([name, type]) => {
      const isHtml = name === 'index.html';
      const plain = isHtml ? fillIn(pageFile(root, name), page.html) : pageFile(root, name);
      return [isHtml ? '/' : `/${name}`, { type, plain, packed: gzipSync(plain) }];
    }),
  );
  return ({ method, url = '', headers }, response) => {
    // Apps that pass a link on often add a query to it.
    const [path = ''] = url.split('?');
    const file = files.get(CODE_PATH.test(path) ? '/' : path);
    if (!file || (method !== 'GET' && method !== 'HEAD')) {
      response.writeHead(404, { ...headersFor(headers.host), 'Content-Type': 'text/plain; charset=utf-8' });
      response.end(`${page.notFound}\n`);
      return;
    }
    const isPacked = /\bgzip\b/.test(headers['accept-encoding'] ?? '');
    const body = isPacked ? file.packed : file.plain;
    response.writeHead(200, {
      ...headersFor(headers.host),
      'Content-Type': file.type,
      'Content-Length': body.length,
      ...(isPacked && { 'Content-Encoding': 'gzip' }),
    });
    response.end(body);
  };
}

/** Puts each text in the place of its `{{name}}`. */
function fillIn(html: Buffer, texts: Record<string, string>): Buffer {
  const escaped = (text = ''): string => text.replace(/[<&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return Buffer.from(String(html).replace(/{{(\w+)}}/g, (_, name: string) => escaped(texts[name])));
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
