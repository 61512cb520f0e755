import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { run, TO_STDERR } from './commands.mjs';

const { env, platform } = process;
const isRoot = process.getuid?.() === 0;

const CHROMIUM = {
  name: 'Chrome, Chromium or Edge',
  variable: 'CHROME_PATH',
  commands:
    platform === 'win32'
      ? ['chrome.exe', 'msedge.exe']
      : ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'microsoft-edge'],
  mac: ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((app) => `${app}.app/Contents/MacOS/${app}`),
  windows: [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ],
  linux: ['/usr/bin/chromium', '/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge', '/snap/bin/chromium'],
  packages: { brew: 'google-chrome', winget: 'Google.Chrome', debian: 'chromium', other: 'chromium' },
};

const FIREFOX = {
  name: 'Firefox',
  variable: 'FIREFOX_PATH',
  commands: platform === 'win32' ? ['firefox.exe'] : ['firefox-esr', 'firefox'],
  mac: ['Firefox.app/Contents/MacOS/firefox'],
  windows: ['Mozilla Firefox/firefox.exe'],
  linux: ['/usr/bin/firefox-esr', '/usr/bin/firefox', '/opt/firefox/firefox', '/snap/bin/firefox'],
  packages: { brew: 'firefox', winget: 'Mozilla.Firefox', debian: 'firefox-esr', other: 'firefox' },
};

function usualPlaces({ mac, windows, linux }) {
  if (platform === 'darwin')
    return mac.flatMap((app) => ['/', homedir()].map((base) => join(base, 'Applications', app)));
  if (platform !== 'win32') return linux;
  const bases = [env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA].filter(Boolean);
  return windows.flatMap((program) => bases.map((base) => join(base, program)));
}

/** @returns {string | undefined} */
export function findBrowser(browser = CHROMIUM) {
  const named = env[browser.variable];
  if (named) return existsSync(named) ? named : undefined;
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = browser.commands.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...usualPlaces(browser)].find((path) => existsSync(path));
}

// Ubuntu has /etc/debian_version too, but its browsers are snaps.
const isUbuntu = () => existsSync('/etc/dpkg/origins/ubuntu');
const isDebian = () => existsSync('/etc/debian_version') && !isUbuntu();

function installCommand({ brew, winget, debian, other }) {
  if (platform === 'darwin') return `brew install --cask ${brew}`;
  if (platform === 'win32') return `winget install ${winget}`;
  if (isUbuntu()) return `sudo snap install ${other}`;
  if (existsSync('/etc/arch-release')) return `sudo pacman -S ${other}`;
  if (existsSync('/etc/alpine-release')) return `sudo apk add ${other}`;
  return isDebian() ? `sudo apt-get install ${debian}` : `sudo dnf install ${other}`;
}

/**
 * Finds a browser, or installs one where that needs no password, or says how to and ends this process.
 * @returns {string}
 */
export function ensureBrowser(browser = CHROMIUM) {
  const { name, variable, packages } = browser;
  if (!findBrowser(browser) && !env[variable] && isRoot && isDebian()) {
    console.error(`Installing ${packages.debian}…`);
    const options = { ...TO_STDERR, env: { ...env, DEBIAN_FRONTEND: 'noninteractive' } };
    run('apt-get', ['update', '-qq'], options);
    run('apt-get', ['install', '-qq', '--no-install-recommends', packages.debian, 'fonts-liberation'], options);
  }
  const path = findBrowser(browser);
  if (path) return path;
  console.error(
    env[variable]
      ? `${variable} names a file that does not exist: ${env[variable]}`
      : `No ${name} was found. Set ${variable}, or install one:\n\n  ${installCommand(packages)}\n`,
  );
  process.exit(1);
}

export const ensureFirefox = () => ensureBrowser(FIREFOX);

/** Chromium refuses to start as root with its sandbox on. */
export const SANDBOX_ARGS = isRoot ? ['--no-sandbox'] : [];

export const HAS_DISPLAY = platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
