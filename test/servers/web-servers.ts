// Runs nginx or Apache on a loopback port, with nothing but the exported rules.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { APACHE, APACHE_MODULES, NGINX } from '../tools/find-servers.mjs';

export type Setup = 'nginx' | 'apache' | 'htaccess';

const nginxConfig = (folder: string, port: number): string => `
daemon off; master_process off; pid ${folder}/pid; error_log stderr crit;
events {}
http {
  access_log off;
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${folder}/temp;`).join(' ')}
  server { listen 127.0.0.1:${port}; include ${folder}/rules.conf; location / { return 404; } }
}`;

const apacheConfig = (folder: string, port: number, setup: Setup): string => `
${['mpm_event', 'authz_core', 'rewrite'].map((name) => `LoadModule ${name}_module ${APACHE_MODULES}/mod_${name}.so`).join('\n')}
ServerName localhost
Listen 127.0.0.1:${port}
PidFile ${folder}/pid
ErrorLog ${folder}/errors
StartServers 1
DocumentRoot ${folder}/site
${setup === 'htaccess' ? `<Directory ${folder}/site>\nAllowOverride All\n</Directory>` : `Include ${folder}/rules.conf`}
`;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Gives a function that says how a path is answered, as "301 /new" or "404". The server ends with the test. */
export async function serve(setup: Setup, rules: string): Promise<(path: string) => Promise<string>> {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'rules-')), await freePort()];
  const config = join(folder, 'server.conf');
  chmodSync(folder, 0o755);
  mkdirSync(join(folder, 'site'));
  writeFileSync(join(folder, setup === 'htaccess' ? 'site/.htaccess' : 'rules.conf'), rules);
  writeFileSync(config, setup === 'nginx' ? nginxConfig(folder, port) : apacheConfig(folder, port, setup));
  const [command, args] =
    setup === 'nginx'
      ? [NGINX, ['-e', 'stderr', '-p', folder, '-c', config]]
      : [APACHE, ['-X', '-d', folder, '-f', config]];
  const server = spawn(command, args, { stdio: ['ignore', 'inherit', 'inherit'] });
  const closed = once(server, 'close');
  const agent = new Agent({ keepAlive: true });
  onTestFinished(async () => {
    agent.destroy();
    // Either runs as one process, so nothing outlives it.
    server.kill('SIGKILL');
    await closed;
    rmSync(folder, { recursive: true });
  });

  const ask = (path: string): Promise<string> =>
    new Promise((resolve, reject) => {
      get({ host: '127.0.0.1', port, path, agent }, (response) => {
        const location = response.headers.location?.replace(`http://127.0.0.1:${port}`, '');
        response.resume().on('end', () => resolve([response.statusCode, location].filter(Boolean).join(' ')));
      }).on('error', reject);
    });
  await vi.waitFor(() => server.exitCode ?? ask('/'), { timeout: 80_000, interval: 100 });
  return ask;
}
