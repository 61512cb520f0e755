import { useEffect, useState } from 'preact/hooks';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { Finding } from '@/lib/findings/finding';

// Until their view is open, findings wait for a quiet moment, so that they never hold up a scan or a filter.
const QUIET_MS = 700;

/** Undefined while the scan runs, or while they are worked out. */
export function useFindings({ shown, snapshot }: ScreenProps): Finding[] | undefined {
  const [known, setKnown] = useState<{ key: string; edition: number; findings: Finding[] }>();
  const run = snapshot.check?.run;
  // They take a pass over all pages, so a long run renews them ever more rarely.
  const pages = run?.state === 'running' ? `about ${Math.floor(20 * Math.log(run.done + 1))}` : run?.rev;
  const key = `${snapshot.edition} ${snapshot.state} ${snapshot.summary.scan.updatedAt} ${pages}`;
  const isOpen = shown.view.value === 'findings';
  useEffect(() => {
    if (snapshot.state === 'running' || known?.key === key) return;
    const timer = setTimeout(
      async () => setKnown({ key, edition: snapshot.edition, findings: await shown.list.findings() }),
      isOpen ? 0 : QUIET_MS,
    );
    return () => clearTimeout(timer);
  }, [key, isOpen, snapshot.viewKey, known]);
  // A live check changes them every second, which must not make them flicker.
  const isChecking = snapshot.check?.run.state === 'running' && known?.edition === snapshot.edition;
  return known?.key === key || isChecking ? known?.findings : undefined;
}
