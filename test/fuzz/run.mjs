// Usage: node test/fuzz/run.mjs [SECONDS] [FIRST_SEED]
// Each seed is one damaged file and one damaged date. To repeat a find, pass 0 seconds and its seed.
import { importScript } from '../tools/commands.mjs';

const SLOW_MS = 1000;
const MAX_FINDS = 5;

const [seconds = 60, firstSeed = 1] = process.argv.slice(2).map(Number);
if (!(seconds >= 0) || !Number.isInteger(firstSeed)) {
  console.error('Usage: node test/fuzz/run.mjs [SECONDS] [FIRST_SEED]');
  process.exit(2);
}

const { check } = await importScript('test/fuzz/check.ts');

const deadline = Date.now() + seconds * 1000;
let seed = firstSeed;
let finds = 0;
do {
  const start = performance.now();
  try {
    await check(seed);
    if (performance.now() - start > SLOW_MS) throw new Error(`took more than ${SLOW_MS} ms`);
  } catch (error) {
    finds++;
    console.error(`Seed ${seed}: ${error.message.slice(0, 1000)}`);
  }
  seed++;
} while (Date.now() < deadline && finds < MAX_FINDS);

console.log(`${seed - firstSeed} inputs from seed ${firstSeed}, ${finds} finds`);
process.exitCode = finds ? 1 : 0;
