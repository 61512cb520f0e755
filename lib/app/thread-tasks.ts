import { unpack } from '@/lib/read/bytes/unpack';
import { examine } from '@/lib/read/page/examine';
import type { Task } from '@/lib/read/supervisor';

/** What the second thread can do. */
export const THREAD_TASKS: readonly Task[] = [unpack, examine];
