import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { loadExperiment } from '../../cli/load-experiment.ts';
import { sizeCost } from '../../index.ts';
import { makeScratchFolder, removeFolder } from '../support/scratch.ts';

describe('a file outside the checkout', () => {
  function load(files) {
    const folder = makeScratchFolder(files);
    onTestFinished(() => removeFolder(folder));
    return loadExperiment(join(folder, Object.keys(files)[0]));
  }

  it.each(['ts', 'mts', 'js', 'mjs'])(
    'gets the running compiler, also through another .%s file',
    async (extension) => {
      const experiment = await load({
        [`idea.${extension}`]: `import { model } from './model.${extension}';
          export default { costModel: await model };`,
        [`model.${extension}`]: "import { sizeCost } from 'nanoptx';\nexport const model = sizeCost;",
      });
      expect(experiment.name).toBe('idea');
      expect(experiment.costModel).toBe(sizeCost);
    },
  );

  it.each([
    ['export const fuel = 1;', /idea\.ts: its default export must be an experiment/],
    ['export default {', /idea\.ts: ParseError/],
    ["throw new Error('oh no');", /idea\.ts: oh no/],
  ])('is refused, by its name, if it is `%s`', async (text, message) => {
    await expect(load({ 'idea.ts': text })).rejects.toThrow(message);
  });
});
