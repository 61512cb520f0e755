import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { run, TO_STDERR } from './commands.mjs';

const { env, platform } = process;
const isRoot = process.getuid?.() === 0;

const ON_PATH =
  platform === 'win32'
    ? ['chrome.exe', 'msedge.exe']
    : ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'microsoft-edge'];

function usualPlaces() {
  if (platform === 'darwin') {
    return ['Google Chrome', 'Chromium', 'Microsoft Edge'].flatMap((app) =>
      ['/', homedir()].map((base) => join(base, 'Applications', `${app}.app`, 'Contents', 'MacOS', app)),
    );
  }
  if (platform === 'win32') {
    const bases = [env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA].filter(Boolean);
    return [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ].flatMap((program) => bases.map((base) => join(base, program)));
  }
  return ['/usr/bin/chromium', '/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge', '/snap/bin/chromium'];
}

/** @returns {string | undefined} */
export function findBrowser() {
  if (env.CHROME_PATH) return existsSync(env.CHROME_PATH) ? env.CHROME_PATH : undefined;
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = ON_PATH.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...usualPlaces()].find((path) => existsSync(path));
}

// Ubuntu has /etc/debian_version too, but its Chromium is a snap.
const isUbuntu = () => existsSync('/etc/dpkg/origins/ubuntu');
const isDebian = () => existsSync('/etc/debian_version') && !isUbuntu();

function installCommand() {
  if (platform === 'darwin') return 'brew install --cask google-chrome';
  if (platform === 'win32') return 'winget install Google.Chrome';
  if (isUbuntu()) return 'sudo snap install chromium';
  if (existsSync('/etc/arch-release')) return 'sudo pacman -S chromium';
  if (existsSync('/etc/alpine-release')) return 'sudo apk add chromium';
  return isDebian() ? 'sudo apt-get install chromium' : 'sudo dnf install chromium';
}

/**
 * Finds a browser, or installs one where that needs no password, or says how to and ends this process.
 * @returns {string}
 */
export function ensureBrowser() {
  if (!findBrowser() && !env.CHROME_PATH && isRoot && isDebian()) {
    console.error('Installing Chromium…');
    const options = { ...TO_STDERR, env: { ...env, DEBIAN_FRONTEND: 'noninteractive' } };
    run('apt-get', ['update', '-qq'], options);
    run('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium', 'fonts-liberation'], options);
  }
  const path = findBrowser();
  if (path) return path;
  console.error(
    env.CHROME_PATH
      ? `CHROME_PATH names a file that does not exist: ${env.CHROME_PATH}`
      : `No Chrome, Chromium or Edge was found. Set CHROME_PATH, or install one:\n\n  ${installCommand()}\n`,
  );
  process.exit(1);
}

/** Chromium refuses to start as root with its sandbox on. */
export const SANDBOX_ARGS = isRoot ? ['--no-sandbox'] : [];

export const HAS_DISPLAY = platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
