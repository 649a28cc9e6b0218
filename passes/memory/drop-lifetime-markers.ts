import { NO_VALUES } from '../../ir/values.ts';
import { intrinsicForm } from '../forms.ts';
import { definePass } from '../pass.ts';

export const LIFETIME_MARKER = intrinsicForm('LifetimeMarker', ['llvm.lifetime.start', 'llvm.lifetime.end']);

/** Each stack slot lives as long as its function, which is always a valid reading of the markers. */
export const dropLifetimeMarkers = definePass({
  name: 'drop-lifetime-markers',
  summary: 'drops llvm.lifetime.start and llvm.lifetime.end',
  removes: [LIFETIME_MARKER],
  rewrite: ({ results, detail }, build) =>
    results.length === 0 ? NO_VALUES : build.reject(`${detail.name} returns nothing`),
});
