import { useEffect, useState } from 'preact/hooks';
import type { Panel } from '@/lib/app/panel/panel';

/** The CDX server. The options can change it while the panel is open, and a site's name must not go to the old one. */
export function useEndpoint(panel: Panel): { endpoint: string | undefined; isCurrent(): Promise<boolean> } {
  const [endpoint, setEndpoint] = useState<string>();
  const read = async (): Promise<string> => {
    const archiveEndpoint = await panel.archiveEndpoint();
    setEndpoint(archiveEndpoint);
    return archiveEndpoint;
  };
  useEffect(() => {
    void read();
    addEventListener('focus', read);
    return () => removeEventListener('focus', read);
  }, [panel]);
  return { endpoint, isCurrent: async () => (await read()) === endpoint };
}
