// npm runs this after installing, before packing, and in its clone of a git URL.
// It is plain JavaScript with no imports from node_modules, which may not be there yet.
import { execSync } from 'node:child_process';
import { lstatSync, mkdirSync, readFileSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { _PACOTE_NO_PREPARE_: isGitClone, npm_config_global, npm_config_global_prefix } = process.env;
const run = (command) => execSync(command, { stdio: 'inherit' });

/**
 * For `npm install -g GIT_URL`, npm prepares its clone in global mode. It installs no build tools,
 * and links the package's place to the clone, which it is about to delete.
 */
function undoGlobalMode() {
  const { name } = JSON.parse(readFileSync('package.json', 'utf8'));
  const place = join(
    npm_config_global_prefix,
    process.platform === 'win32' ? '' : 'lib',
    'node_modules',
    name,
  );
  if (lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) {
    unlinkSync(place);
    mkdirSync(place);
  }
  run('npm ci --global=false --prefix . --include=dev --ignore-scripts');
}

if (isGitClone && npm_config_global === 'true') undoGlobalMode();
run('npm run -s build');
