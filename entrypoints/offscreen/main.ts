import { hostSecondThread } from '@/lib/platform/second-thread';

hostSecondThread();
