/**
 * Joins the `regano` command and the solvers into one CommonJS file. As some eighty ES modules they take longer to
 * load than Node takes to start. All that a solver does not need stays outside, as the compiler wrote it.
 */
import { buildSync } from 'esbuild';

buildSync({
  entryPoints: ['src/cli/main.ts'],
  outfile: 'dist/cli/regano.cjs',
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'cjs',
  minifyWhitespace: true,
  lineLimit: 200,
  external: ['./dispatch.js', '../picture/draw.js'],
  // The bundle is as deep in the package as the modules that find files from their own address.
  define: { 'import.meta.url': 'bundleUrl' },
  banner: { js: "'use strict';const bundleUrl = require('node:url').pathToFileURL(__filename).href;" },
  logLevel: 'error',
});
