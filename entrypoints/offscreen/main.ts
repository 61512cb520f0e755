import { replaceParserFrame } from '@/lib/platform/dom-host';
import { takeOrders } from '@/lib/platform/offscreen';
import { startWorker } from '@/lib/platform/second-thread';

takeOrders((order, ports) =>
  order.kind === 'start-thread' ? startWorker(order.lock, ports) : replaceParserFrame(ports),
);
