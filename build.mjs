// Bundles the library and the command into dist/.
import { build } from 'esbuild';

const common = { bundle: true, platform: 'node', target: 'node20', logLevel: 'warning' };
await build({ ...common, entryPoints: { index: 'index.ts' }, format: 'esm', outdir: 'dist' });
await build({ ...common, entryPoints: ['cli/main.ts'], format: 'cjs', outfile: 'dist/nanoptx.cjs' });
