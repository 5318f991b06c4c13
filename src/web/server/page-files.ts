// The built page, held in memory: it is small, and no request then names a path on the disk.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { html, raw } from 'hono/html';
import type { PageConfig } from '../protocol.ts';

const { resolve } = createRequire(import.meta.url);

export interface PageFile {
  readonly plain: Uint8Array<ArrayBuffer>;
  readonly gzipped: Uint8Array<ArrayBuffer>;
}

export interface PageFiles {
  /** Part of each file's address, so that browsers and Discord's proxy may keep it for ever. */
  readonly version: string;
  readonly files: ReadonlyMap<string, PageFile>;
  document(config: PageConfig): ReturnType<typeof html>;
}

const dataUrlOf = (name: string): string =>
  `data:image/svg+xml,${encodeURIComponent(readFileSync(resolve(`#assets/${name}.svg`), 'utf8'))}`;

export function loadPageFiles(): PageFiles {
  const folder = dirname(resolve('#page/main.js'));
  const hash = createHash('sha256');
  const files = new Map<string, PageFile>();
  for (const name of ['main.js', 'style.css']) hash.update(readFileSync(join(folder, name)));
  for (const name of readdirSync(folder)) {
    const plain = new Uint8Array(readFileSync(join(folder, name)));
    files.set(name, { plain, gzipped: new Uint8Array(gzipSync(plain)) });
  }
  const version = hash.digest('hex').slice(0, 12);
  const [favicon, cardBack] = [dataUrlOf('spades'), dataUrlOf('back')];

  // Every address is relative, so the page also works under a path, and behind Discord's proxy.
  const document = (config: PageConfig) => html`<!doctype html>
<html lang="${config.language.tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>FreeCell</title>
<link rel="icon" href="${favicon}">
<link rel="stylesheet" href="assets/${version}/style.css">
<script type="application/json" id="config">${raw(JSON.stringify(config).replaceAll('<', '\\u003c'))}</script>
<script type="module" src="assets/${version}/main.js"></script>
</head>
<body>
<main class="notice"><img class="back" alt="" src="${cardBack}"><h1>${config.language.words.loading}</h1></main>
</body>
</html>`;
  return { version, files, document };
}
