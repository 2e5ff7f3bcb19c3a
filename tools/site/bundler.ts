import { readFile } from 'node:fs/promises';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { fromRoot } from '../lib/paths.ts';

export const COMMON: BuildOptions = {
  absWorkingDir: fromRoot(''),
  bundle: true,
  format: 'esm',
  target: 'es2022',
};

/** To esbuild a Lit style sheet is only a string, so its layout and comments would be shipped. */
export const compactStyles: Plugin = {
  name: 'compact styles',
  setup(bundler) {
    const compact = (sheet: string) =>
      sheet
        .replace(/\/\*.*?\*\//gs, '')
        .replace(/\s+/g, ' ')
        .replace(/ (?={)|(?<=[{;:,]) /g, '');
    bundler.onLoad({ filter: /page\/src\/.*\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/\bcss`[^`]*`/g, compact),
      loader: 'ts',
    }));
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
