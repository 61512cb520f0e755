import { browser } from 'wxt/browser';
import { SECOND } from '@/lib/model/limits';

const PING_MS = 20 * SECOND;
const RESUME_ALARM = 'resume';

/** The browser ends a worker after 30 s without an extension API call, however busy it is. */
export async function withKeepAlive<T>(work: () => Promise<T>): Promise<T> {
  const timer = setInterval(() => void browser.runtime.getPlatformInfo(), PING_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
  }
}

/** While there is work, an alarm wakes a worker that was ended all the same. */
export async function setResumeAlarm(wanted: boolean): Promise<void> {
  if (wanted) await browser.alarms.create(RESUME_ALARM, { periodInMinutes: 0.5 });
  else await browser.alarms.clear(RESUME_ALARM);
}
