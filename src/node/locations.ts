import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

function findPackage(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : findPackage(dirname(folder));
}

export const PACKAGE_FOLDER = findPackage(dirname(fileURLToPath(import.meta.url)));
export const TABLES_FOLDER = join(PACKAGE_FOLDER, 'tables');
export const APP_FOLDER = join(PACKAGE_FOLDER, 'build');
export const WORKER_SCRIPT = pathToFileURL(join(PACKAGE_FOLDER, 'dist/workers/engine.node.js'));
