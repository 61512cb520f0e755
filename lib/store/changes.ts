// "Scan N changed", to every page and worker of the extension. Rows never travel in a message.
const CHANNEL = 'scan-changed';

/** Stands for a change that belongs to no scan, such as a watch's. */
export const NO_SCAN = 0;

let sender: BroadcastChannel | undefined;

/** `running` says that more changes will follow shortly, so a reader may take its time. */
export function announceChange(scanId: number, running = false): void {
  sender ??= new BroadcastChannel(CHANNEL);
  sender.postMessage([scanId, running]);
}

export function onChange(listener: (scanId: number, running: boolean) => void, signal: AbortSignal): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<[number, boolean]>) => listener(...data);
  signal.addEventListener('abort', () => channel.close());
}
