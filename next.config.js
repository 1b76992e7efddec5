// Set here, so that it holds however Next is started.
process.env.NEXT_TELEMETRY_DISABLED = '1';

const CONTENT_POLICY = [
  "default-src 'self'",
  // Next starts each page with inline scripts. A nonce would make every page dynamic, and so unusable offline.
  `script-src 'self' 'unsafe-inline'${process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : ''}`,
  "script-src-attr 'none'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

// There is no Strict-Transport-Security, since plain HTTP on a club's network is a normal set-up.
const HEADERS = {
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  'Permissions-Policy': 'camera=(), geolocation=(), microphone=()',
};

/** @type {import('next').NextConfig} */
const SERVER_EDITION = {
  // Without this, Next would take a lockfile in any parent folder for the project's.
  outputFileTracingRoot: __dirname,
  env: { SCRUTINEER_EDITION: 'server', SCRUTINEER_BASE_PATH: '' },
  // `npm run typecheck` does this, so that installing does not have to wait for it.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ['libsql', '@libsql/client', 'rate-limiter-flexible', 'pdfkit', 'fontkit', 'piscina'],
  // Everyone gets a page's metadata in its head, so that one kept copy serves browsers and link previews alike.
  htmlLimitedBots: /.*/,
  poweredByHeader: false,
  headers: async () => [
    { source: '/:path*', headers: Object.entries(HEADERS).map(([key, value]) => ({ key, value })) },
    // Next would let a proxy keep a static page for a year, and so past an upgrade that removes its scripts.
    {
      source: '/((?!_next/|api/|v/|w/|events/|stock\\.svg).*)',
      headers: [{ key: 'Cache-Control', value: 'no-cache' }],
    },
    // Some browsers will not show a PDF under this policy.
    { source: '/((?!.*\\.pdf$).*)', headers: [{ key: 'Content-Security-Policy', value: CONTENT_POLICY }] },
  ],
  // See scripts/lib/flat-zod.ts.
  turbopack: { resolveAlias: { 'zod/mini': { browser: './lib/generated/zod-mini.mjs' } } },
  devIndicators: false,
  allowedDevOrigins: ['127.0.0.1'],
  // Otherwise `next dev` writes instruction files for coding tools into the project.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Whole chunks minify a little smaller than their modules do one by one.
    turbopackMinifyBeforeChunking: false,
    // Loading every route at the start would take 30 MB, mostly for pages that are served ready-made.
    preloadEntriesOnStart: false,
  },
};

const { SCRUTINEER_EDITION, SCRUTINEER_BASE_PATH = '' } = process.env;

/** @type {import('next').NextConfig} */
const STATIC_EDITION = {
  ...SERVER_EDITION,
  output: 'export',
  // `npm run export` builds a copy of the sources, one folder below the project and its packages.
  outputFileTracingRoot: __dirname.replace(/[\\/]\.export$/, ''),
  env: { SCRUTINEER_EDITION: 'static', SCRUTINEER_BASE_PATH },
  basePath: SCRUTINEER_BASE_PATH,
  trailingSlash: true,
  headers: undefined,
};

module.exports = SCRUTINEER_EDITION === 'static' ? STATIC_EDITION : SERVER_EDITION;
