import { browser } from 'wxt/browser';

/** Listeners must be added in the worker's first turn, or the browser does not wake it for them. */
export function listen(handlers: { wake(): void; granted(): void }): void {
  browser.alarms.onAlarm.addListener(handlers.wake);
  browser.runtime.onStartup.addListener(handlers.wake);
  browser.permissions.onAdded.addListener(handlers.granted);
  addEventListener('online', handlers.wake);
}
