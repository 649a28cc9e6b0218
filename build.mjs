// Bundles the library and the commands into dist/.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { devNull } from 'node:os';
import { build } from 'esbuild';

const common = {
  external: ['highs'],
  bundle: true,
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
  outdir: 'dist',
};
const commands = ['cli/nanoptx.ts', 'cli/load-bundle.ts', 'cli/compile-command.ts', 'cli/run-command.ts'];
const tools = readdirSync('cli')
  .filter((name) => name.endsWith('-command.ts') && !commands.includes(`cli/${name}`))
  .map((name) => [name.slice(0, -'.ts'.length), `cli/${name}`]);
const modules = {
  index: 'index.ts',
  egraph: 'egraph/index.ts',
  lab: 'lab/index.ts',
  'gpu-worker': 'bench/gpu/worker.ts',
  ...Object.fromEntries(tools),
};

rmSync('dist', { recursive: true, force: true });
await build({ ...common, format: 'esm', splitting: true, packages: 'external', entryPoints: modules });
await build({
  ...common,
  format: 'cjs',
  entryPoints: commands,
  outExtension: { '.js': '.cjs' },
  // Less text loads sooner. To profile a command by its functions' names, turn this off.
  minify: true,
});

// The explorer page holds its script. In there, `<!--` would change how the script's end is found.
const { outputFiles } = await build({
  ...common,
  platform: 'browser',
  entryPoints: ['lab/explore/app.ts'],
  minify: true,
  write: false,
});
const inlined = outputFiles[0].text.replaceAll('<!--', '\\x3C!--');
writeFileSync(
  'dist/explorer.html',
  readFileSync('lab/explore/page.html', 'utf8').replace('/* app.ts */', () => inlined),
);

// The code cache holds the functions that have run, so typical modules are compiled first.
const require = createRequire(import.meta.url);
const { command, saveCache } = require('./dist/load-bundle.cjs').loadBundle(
  'dist/compile-command.cjs',
  require,
);
const kernels = readdirSync('bench/kernels').filter((name) => name.endsWith('.ll'));
for (const file of [...kernels.map((name) => `bench/kernels/${name}`), 'test/reader/every-form.ll']) {
  command.main([file, '-mcpu=sm_90', '-mattr=+ptx80', '-o', devNull]);
}
saveCache();
