// Set here, so that it holds however Next is started.
process.env.NEXT_TELEMETRY_DISABLED = '1';

/** @type {import('next').NextConfig} */
module.exports = {
  output: 'standalone',
  // Without this, a lockfile in any parent folder would change the layout of the standalone output.
  outputFileTracingRoot: __dirname,
  // `npm run typecheck` does this, so that installing does not have to wait for it.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ['libsql', '@libsql/client', 'rate-limiter-flexible', 'pdfkit', 'fontkit'],
  poweredByHeader: false,
  devIndicators: false,
  allowedDevOrigins: ['127.0.0.1'],
  // Otherwise `next dev` writes instruction files for coding tools into the project.
  agentRules: false,
  experimental: { agentUpgrade: false },
};
