import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { SitesScreen } from '@/components/sites/sites-screen';
import type { Panel } from '@/lib/app/panel/panel';
import { ScanScreen } from './scan-screen';
import { StartScreen } from './start-screen';
import './panel.css';

/** Files may be dropped anywhere. A part that takes drops itself prevents the default first. */
function takeDrops(panel: Panel): () => void {
  const closer = new AbortController();
  const take = (event: DragEvent): void => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void panel.drop(event.dataTransfer);
  };
  for (const type of ['dragover', 'drop'] as const) addEventListener(type, take, { signal: closer.signal });
  return () => closer.abort();
}

export function PanelPage({ panel }: { panel: Panel }): JSX.Element | null {
  useEffect(() => takeDrops(panel), [panel]);
  const shown = panel.scan.value;
  const snapshot = shown?.snapshot.value;
  useEffect(() => void panel.loss.look(), [shown?.deleted.value, shown?.link.fault.value]);
  if (panel.sites.isOpen.value) return <SitesScreen panel={panel} />;
  if (panel.choosing.value || shown === null || shown?.deleted.value) return <StartScreen panel={panel} />;
  if (shown && snapshot) return <ScanScreen key={shown.link.scanId} panel={panel} shown={shown} snapshot={snapshot} />;
  return panel.fault.value || shown?.link.fault.value ? <StartScreen panel={panel} /> : null;
}
