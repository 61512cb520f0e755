// The background script's second thread. The first message brings the port to it, and the lock that shows it alive.
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { THREAD_TASKS } from '@/lib/app/thread-tasks';
import { holdForLife } from '@/lib/platform/locks';
import { serveTasks } from '@/lib/read/supervisor';

export default defineUnlistedScript(() =>
  addEventListener(
    'message',
    ({ data: lock, ports: [port] }) => port && holdForLife(lock).then(() => serveTasks(THREAD_TASKS, port)),
    { once: true },
  ),
);
