/** Settings for fast-check. `FUZZ_SEED=7 FUZZ_RUNS=5000 npx vitest run ...` searches further than usual. */
export function fuzzing(runs) {
  return { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? runs) };
}
