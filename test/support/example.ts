/** The kernel of the README, which sums the numbers from 1 to 10. */
import { readFileSync } from 'node:fs';

export const REDUCE = readFileSync('examples/warp-reduce.ll', 'utf8');
export const REDUCE_LAUNCH = JSON.parse(readFileSync('examples/warp-reduce.launch.json', 'utf8'));
