import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { accepts } from 'hono/accepts';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { getMimeType } from 'hono/utils/mime';
import { type Catalogue, catalogueFor, LANGUAGES } from '../../text/catalogue.ts';
import type { Language } from '../protocol.ts';
import { parseJson, sessionRequest } from './messages.ts';
import { loadPageFiles } from './page-files.ts';
import type { Site } from './site.ts';

const DISCORD_CLIENTS = ['https://discord.com', 'https://*.discord.com', 'https://*.discordapp.com'];
const SELF = ["'self'"];
const NONE = ["'none'"];

export const languageOf = ({ tag, live }: Catalogue): Language => ({ tag, words: live.page });

/** The last forwarded address is the one that the host's own proxy added. Earlier ones are the client's to forge. */
export const addressOf = ({ headers, socket }: IncomingMessage): string =>
  String(headers['x-forwarded-for'] ?? socket.remoteAddress)
    .split(',')
    .at(-1)
    ?.trim() ?? '';

export function createRoutes(site: Site): Hono<{ Bindings: HttpBindings }> {
  const { limits, failedSignIns, applicationId } = site;
  const page = loadPageFiles();
  const routes = new Hono<{ Bindings: HttpBindings }>();
  let signIns = 0;

  routes.use(
    secureHeaders({
      xFrameOptions: false,
      strictTransportSecurity: false,
      contentSecurityPolicy: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        fontSrc: SELF,
        connectSrc: SELF,
        imgSrc: ['data:'],
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: applicationId ? [...SELF, ...DISCORD_CLIENTS] : NONE,
      },
    }),
  );

  routes.get('/', (c) => {
    const tag = accepts(c, {
      header: 'Accept-Language',
      supports: LANGUAGES.map((t) => t.tag),
      default: 'en',
      match: (wishes, { supports }) =>
        wishes.map(({ type }) => type.slice(0, 2)).find((wish) => supports.includes(wish)) ?? 'en',
    });
    c.header('Cache-Control', 'no-store');
    return c.html(page.document({ language: languageOf(catalogueFor(tag)), applicationId }));
  });

  routes.get('/assets/:version/:name', (c) => {
    const { version, name } = c.req.param();
    const file = page.files.get(name);
    if (!file) return c.notFound();
    const gzip = c.req.header('Accept-Encoding')?.includes('gzip');
    if (gzip) c.header('Content-Encoding', 'gzip');
    return c.body(gzip ? file.gzipped : file.plain, 200, {
      'Content-Type': getMimeType(name) ?? 'application/octet-stream',
      // During an upgrade, another process may have served the HTML.
      'Cache-Control': version === page.version ? 'public, max-age=31536000, immutable' : 'no-store',
      Vary: 'Accept-Encoding',
    });
  });

  const smallBody = bodyLimit({
    maxSize: limits.messageBytes,
    onError: (c) => c.text(`A request may have at most ${limits.messageBytes} bytes.`, 413),
  });

  routes.post('/session', smallBody, async (c) => {
    const address = addressOf(c.env.incoming);
    const refuse = (why: Parameters<Site['onRefusal']>[0], status: 400 | 401 | 403 | 429 | 503, text: string) => {
      site.onRefusal(why);
      return c.text(text, status);
    };
    c.header('Cache-Control', 'no-store');
    if (!site.allowsOrigin(c.req.header('Origin'))) return refuse('origin', 403, 'This origin is not PUBLIC_URL.');
    if (failedSignIns.areTooMany(address)) return refuse('rate', 429, 'Too many failed sign-ins. Wait a moment.');
    const request = parseJson(sessionRequest, await c.req.text());
    if (!request) return refuse('malformed', 400, 'Expected JSON with a link, or with a code and an instance.');
    if (signIns >= limits.signIns) return refuse('full', 503, 'Too many players are signing in. Wait a moment.');
    signIns++;
    const grant = await site.signIn(request).finally(() => signIns--);
    if (grant) return c.json(grant);
    failedSignIns.add(address);
    return refuse('session', 401, 'That link or code is used, expired or unknown.');
  });

  routes.onError((err, c) => {
    site.log.error({ err }, 'A request to the live table failed');
    return c.text('Something went wrong. Try again in a moment.', 500);
  });
  return routes;
}
