import { useEffect, useState } from 'preact/hooks';
import type { Store } from '@/lib/store/store';

/** The CDX server. The options can change it while the panel is open, and a site's name must not go to the old one. */
export function useEndpoint(store: Store): { endpoint: string | undefined; isCurrent(): Promise<boolean> } {
  const [endpoint, setEndpoint] = useState<string>();
  const read = async (): Promise<string> => {
    const { archiveEndpoint } = await store.settings();
    setEndpoint(archiveEndpoint);
    return archiveEndpoint;
  };
  useEffect(() => {
    void read();
    addEventListener('focus', read);
    return () => removeEventListener('focus', read);
  }, [store]);
  return { endpoint, isCurrent: async () => (await read()) === endpoint };
}
