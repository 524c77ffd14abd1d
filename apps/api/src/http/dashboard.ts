import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import express, { Router } from 'express';

interface Page {
  html: string;
  policy: string;
}

/** Serves the dashboard, which is static files: all its data comes from the GraphQL API. */
export function dashboardRoutes(folder: string): Router {
  const pages = readPages(folder);
  return Router()
    .use(
      '/_next/static',
      express.static(join(folder, '_next/static'), {
        immutable: true,
        maxAge: '1y',
        fallthrough: false,
      }),
    )
    .get('/{*path}', (request, response, next) => {
      const page = pages.get(request.path.replace(/(.)\/$/, '$1'));
      return page ? send(response, page) : next();
    })
    .use(express.static(folder, { index: false, redirect: false }))
    .use((request, response) => {
      const page = request.accepts('json', 'html') === 'html' && pages.get('/404');
      if (page) send(response.status(404), page);
      else
        response.status(404).json({
          errors: [
            { message: 'There is nothing at this address.', extensions: { code: 'NOT_FOUND' } },
          ],
        });
    });
}

function send(response: express.Response, { html, policy }: Page): void {
  response
    .set({ 'Content-Security-Policy': policy, 'Cache-Control': 'no-cache' })
    .type('html')
    .send(html);
}

function readPages(folder: string): Map<string, Page> {
  const files = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  return new Map(
    files
      .filter((file) => file.endsWith('.html'))
      .map((file) => {
        const html = readFileSync(join(folder, file), 'utf8');
        return [
          `/${file.replaceAll(sep, '/').replace(/(^index)?\.html$/, '')}`,
          { html, policy: policyFor(html) },
        ];
      }),
  );
}

/** Only our own files may run, and the inline scripts that Next wrote into this very page. */
function policyFor(html: string): string {
  const hashes = [...html.matchAll(/<script[^>]*>([^]*?)<\/script>/g)]
    .filter(([, script]) => script !== '')
    .map(([, script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  return [
    "default-src 'self'",
    `script-src 'self' ${hashes.join(' ')}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}
