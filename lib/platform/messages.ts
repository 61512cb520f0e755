import { defineExtensionMessaging } from '@webext-core/messaging';
import type { Choices } from '@/lib/model/choices';
import type { OwnerChoices, RunOptions } from '@/lib/model/page-check';
import type { PageSource } from '@/lib/model/page-source';
import type { Budget, Target } from '@/lib/model/scan';
import type { Command } from '@/lib/scan/command';
import type { SitesCommand } from '@/lib/sites/tracker';
import type { ActiveTab } from './tabs';

/** What pages ask of the service worker. Those that start a scan give its id, and show it in that window's panel. */
interface Protocol {
  scanTab(data: { tabId: number; windowId: number; url: string; afresh?: Choices }): number;
  scan(data: { target: Target; budget: Budget; days?: number; chosen?: Choices }): number;
  /** `login` is an Authorization header. */
  scanTyped(data: { target: Target; login: string | undefined; popupOf: ActiveTab | undefined }): number;
  command(data: { scanId: number; command: Command }): void;
  resume(scanId: number): void;
  askLlms(scanId: number): boolean | 'failed';
  check(data: { scanId: number; kind: 'start' | 'pause' | 'continue'; options?: RunOptions }): void;
  previewPage(data: { scanId: number; url: string; owner: OwnerChoices }): PageSource | undefined;
  remove(scanId: number): void;
  sites(command: SitesCommand): void;
}

export const { sendMessage, onMessage } = defineExtensionMessaging<Protocol>();

export const sendCommand = (scanId: number, command: Command): Promise<void> =>
  sendMessage('command', { scanId, command });
