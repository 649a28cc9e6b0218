/** The report's style sheet. Wins are blue and losses orange, which colour-blind readers can tell apart. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --ink: #1c2330; --faint: #667085; --rule: #e1e5eb;
  --win: #1f6fc4; --loss: #c8600f; --broken: #c4202f; --ours: #e3eefb; --theirs: #fcebd9;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12161d; --card: #1a202a; --ink: #e3e7ee; --faint: #939db0; --rule: #2d3543;
    --win: #64aaf5; --loss: #f0a055; --broken: #e5484d; --ours: #1d3350; --theirs: #46311c;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 1280px; margin: 0 auto; padding: 32px 24px 64px;
  background: var(--page); color: var(--ink); font: 14px/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: 26px; }
h2 { margin: 36px 0 4px; font-size: 19px; }
p { margin: 4px 0; }
small, .lead, dd, .tie { color: var(--faint); }
a { color: inherit; text-decoration-color: var(--rule); text-underline-offset: 3px; }
a:hover { text-decoration-color: inherit; }
pre { margin: 0; }
code { font: 12px/18px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
dl { display: grid; grid-template-columns: fit-content(40%) 1fr; gap: 0 16px; margin: 12px 0; }
dt { font-weight: 600; }
dd { margin: 0; }
summary { padding: 5px 0; cursor: pointer; }
summary small, .same small { margin-left: 8px; }

.card {
  margin: 8px 0; overflow: auto; border: 1px solid var(--rule); border-radius: 8px; background: var(--card);
}
p.card, .problem { padding: 8px 12px; }
.problem { border-left: 4px solid var(--broken); }
div:has(> .problem) { max-height: 360px; overflow-y: auto; }
.problem pre { white-space: pre-wrap; }
.win { color: var(--win); fill: var(--win); }
.loss { color: var(--loss); fill: var(--loss); }
rect.tie { fill: var(--faint); }
b.tie { font-weight: 400; }
.broken {
  display: inline-block; padding: 0 6px; border-radius: 4px; white-space: normal; overflow-wrap: normal;
  background: var(--broken); color: #fff; font-size: 12px;
}

table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }
caption { padding: 10px 12px 2px; text-align: left; font-weight: 600; }
th {
  padding: 6px 12px; border-bottom: 1px solid var(--rule);
  color: var(--faint); font-weight: 500; text-align: left;
}
td { padding: 5px 12px; }
td small { display: inline-block; min-width: 3.4em; }
tbody tr:hover { background: var(--page); }
.right { text-align: right; }

.chart td { padding-block: 0; font-size: 13px; }
.chart .mean td { border-bottom: 1px solid var(--rule); font-weight: 700; }
.chart td:first-child { width: 1%; }
.bar div { display: flex; align-items: center; justify-content: space-between; }
.bar svg { flex: 1; width: 70px; height: 22px; }
.mean svg { height: 30px; }
.bar path { stroke: var(--faint); stroke-opacity: .5; vector-effect: non-scaling-stroke; }
td.bar span { width: 38px; }
.chart .bar { border-left: 1px solid var(--rule); }
th.bar { padding-left: 50px; text-align: center; }
.scale small { flex: 1; }
.scale :first-child { text-align: left; }
.scale :last-child { text-align: right; }
th.bar span { color: var(--ink); font-weight: 600; }

.kernel { border-bottom: 1px solid var(--rule); }
.kernel > div { margin: 0 0 12px 16px; scroll-margin-top: 48px; }
.same { margin: 0; padding: 5px 15px; }
.panes {
  display: grid; grid-template-columns: fit-content(36%) minmax(0, 1fr); gap: 12px; align-items: start;
}
.panes .card { max-height: 75vh; margin-top: 0; }
.panes td, .panes th { padding: 1px 8px; font-size: 12px; }
.panes th, .listings h5 { position: sticky; top: 0; padding-block: 6px; background: var(--card); }
.listings { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); grid-auto-rows: max-content; }
.listings h5 { margin: 0; padding-inline: 8px; border-bottom: 1px solid var(--rule); font-size: 12px; }
.listings pre { overflow-x: auto; }
.listings code { display: block; width: max-content; min-width: 100%; padding: 0 8px; }
.listings mark, .listings i { display: block; margin: 0 -8px; padding: 0 8px; color: inherit; }
.listings i { background: var(--page); }
.ours { border-right: 1px solid var(--rule); }
.ours mark { background: var(--ours); }
.theirs mark { background: var(--theirs); }
@media (max-width: 900px) { .panes { grid-template-columns: minmax(0, 1fr); } }
`;
