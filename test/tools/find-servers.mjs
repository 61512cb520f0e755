// The real nginx and Apache, into which the tests load the exported redirect rules.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { run, TO_STDERR } from './commands.mjs';

export const NGINX = '/usr/sbin/nginx';
export const APACHE = '/usr/sbin/apache2';
export const APACHE_MODULES = '/usr/lib/apache2/modules';

const hasServers = () => existsSync(NGINX) && existsSync(APACHE);

/** Installs the servers where that needs no password. Says whether they are there. */
export function ensureServers() {
  if (hasServers() || process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return hasServers();
  console.error('Installing nginx and Apache…');
  const options = { ...TO_STDERR, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update', '-qq'], options);
  // apache2-bin has no service. nginx has one, which a policy keeps from starting now.
  const policy = '/usr/sbin/policy-rc.d';
  if (!existsSync(policy)) {
    writeFileSync(policy, '#!/bin/sh\nexit 101\n', { mode: 0o755 });
    process.once('exit', () => rmSync(policy, { force: true }));
  }
  const hadNginx = existsSync(NGINX);
  run('apt-get', ['install', '-qq', '--no-install-recommends', 'nginx', 'apache2-bin'], options);
  // Nor is it to start with the machine.
  if (!hadNginx) run('update-rc.d', ['nginx', 'disable'], options);
  return hasServers();
}
