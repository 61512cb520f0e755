import { announceChange, NO_SCAN } from './changes';
import type { Schema } from './schema';
import type { Store } from './store';

type Name = 'watches' | 'siteTables';

/** An object store whose records belong to one feature, which knows their type. */
export class Collection<Value> {
  constructor(
    private readonly store: Store,
    private readonly name: Name,
  ) {}

  async all(): Promise<Value[]> {
    return (await (await this.store.database()).getAll(this.name)) as Value[];
  }

  /** Without a value, deletes the record. */
  async set(key: Schema[Name]['key'], value: Value | undefined): Promise<void> {
    const { store, done } = (await this.store.database()).transaction(this.name, 'readwrite');
    await Promise.all([value ? store.put(value, store.keyPath ? undefined : key) : store.delete(key), done]);
    announceChange(NO_SCAN);
  }
}
