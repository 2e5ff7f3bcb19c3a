import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { fromRoot } from '../lib/paths.ts';

export const COMMON: BuildOptions = {
  absWorkingDir: fromRoot(''),
  bundle: true,
  format: 'esm',
  target: 'es2022',
};

const compactSheet = (sheet: string) =>
  sheet
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ')
    .replace(/ (?=[{>])|(?<=[{;:,>`]|; }) |;(?= ?})|(?<=[ :(])0(?=\.)/g, '');

/** Prepares the page's source files for esbuild. */
export const pageSource: Plugin = {
  name: 'page source',
  setup(bundler) {
    // @lit-labs/signals does not declare that these, which we do not use, can be dropped.
    bundler.onResolve({ filter: /^\.\/lib\/(watch|html-tag)\.js$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }));
    bundler.onLoad({ filter: /page\/src\/.*\.ts$/ }, async ({ path }) => {
      // To esbuild Lit's templates and style sheets are only strings, whose layout it would ship.
      const source = await readFile(path, 'utf8');
      const compact = source.replace(/\bcss`[^`]*`/g, compactSheet).replace(/^ +/gm, '');
      // esbuild makes a chunk for each set of importers. If every late module imports the whole
      // app, the app stays in one file.
      const imports = /\/shell\/late-/.test(path) ? "import './app.ts'; import './start.ts';" : '';
      return { contents: imports + compact, loader: 'ts' };
    });
  },
};

export function virtualModules(sources: Record<string, string>): Plugin {
  return {
    name: 'virtual modules',
    setup(bundler) {
      bundler.onResolve({ filter: /^rookery-/ }, ({ path }) =>
        path in sources ? { path, namespace: 'virtual' } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace: 'virtual' }, ({ path }) => ({
        contents: sources[path],
      }));
    },
  };
}

export async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles = [] } = await build({
    ...COMMON,
    ...options,
    entryPoints: [entry],
    minify: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}
