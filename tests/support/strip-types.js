/** Lets Node load the TypeScript source by itself. Vitest's own loader reads every import through a getter, which slows the engines. */
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) register(import.meta.url);

export async function load(url, context, loadAsUsual) {
  if (!url.endsWith('.ts')) return loadAsUsual(url, context);
  const { transformSync } = await import('rolldown/utils');
  const path = fileURLToPath(url);
  const { code, map, errors } = transformSync(path, readFileSync(path, 'utf8'), {
    sourcemap: true,
    tsconfig: false,
  });
  if (errors.length > 0) throw errors[0];
  const source = `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  return { format: 'module', source, shortCircuit: true };
}
