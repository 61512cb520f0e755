// The background script's second thread. The first message brings the port to it.
import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { unpackService } from '@/lib/read/bytes/threaded-unpack';

export default defineUnlistedScript(() =>
  addEventListener('message', ({ ports: [port] }) => expose(unpackService, port), { once: true }),
);
