export default {
  // The pages are static files that fetch their data from the API, so no request waits on rendering.
  output: 'export',
  // `npm run typecheck` does this.
  typescript: { ignoreBuildErrors: true },
  experimental: { optimizePackageImports: ['@mantine/core', '@mantine/hooks'] },
};
