import type { Disk } from '@/lib/model/halt';

export function memoryDisk(): Disk {
  let isFull = false;
  return {
    isFull: async () => isFull,
    async setFull(full) {
      isFull = full;
    },
  };
}
