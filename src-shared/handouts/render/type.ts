/** The type and rules that all handouts share. Colours and the paper's size come from `page.ts`. */
export const TYPE = `
* { box-sizing: border-box; margin: 0; padding: 0 }
html { font: 11pt/1.32 Alegreya, Georgia, 'Times New Roman', serif; color: var(--ink); print-color-adjust: exact;
  font-variant-numeric: lining-nums; font-variant-ligatures: none; text-rendering: geometricPrecision; overflow-wrap: anywhere; orphans: 2; widows: 2 }
h1, h2, h3 { font-weight: 700; line-height: 1.12 }
.words { white-space: pre-line }
.strong { font-weight: 700 }
.quiet, .detail { color: var(--faded) }
.quiet { font-style: italic }
.detail { font-size: .84em; line-height: 1.25 }
.page-number { display: inline-block; flex: none; min-width: 6mm; text-align: right }
.crest { display: block; object-fit: contain; flex: none }

.masthead { display: flex; gap: 6mm; align-items: center; padding-bottom: 4mm; margin-bottom: 5mm;
  border-bottom: 3.2pt double var(--accent) }
.masthead .crest { width: 22mm; height: 25.5mm }
.masthead > div { flex: 1; min-width: 0 }
.house { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 5mm; color: var(--accent); font-weight: 700 }
.house i { font-weight: 400; color: var(--faded) }
.masthead h1 { font-size: 25pt; margin: .4mm 0 }
.masthead h1.long { font-size: 17pt }
.label { display: block; font-size: 13.5pt; font-weight: 400; margin-top: .6mm }
.subtitle { font-size: 11pt; font-style: italic; color: var(--faded) }

.heading { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 3mm; break-after: avoid; break-inside: avoid }
.heading span { font-style: italic; color: var(--faded); font-size: 10pt }
.level-2 { margin: 6.5mm 0 1.5mm; color: var(--accent) }
.level-2::after { content: ''; flex: 1; border-bottom: .6pt solid var(--rule); translate: 0 -1mm }
.level-3 { margin: 4.5mm 0 .5mm; justify-content: space-between }
.level-2 + .level-3 { margin-top: 2mm }
h2 { font-size: 15pt }
h3 { font-size: 12.5pt }
article > p { margin: 1.5mm 0 }
article > .callout, article > .secret { margin: 3mm 0; padding: 2.2mm 4mm; background: var(--wash);
  border: .6pt solid var(--rule); border-left: 2.5pt solid var(--accent) }
article > .callout { font-size: 12pt; font-weight: 700; break-inside: avoid }
article > .secret { border-style: dashed }
.mark, .secret::before { font-size: 8.5pt; font-weight: 700; font-style: italic; color: var(--accent) }
.secret::before { content: 'GM only'; display: block }
ul { padding-left: 5mm }
li { margin: .7mm 0; break-inside: avoid }
li .detail { font-size: .95em; color: inherit; margin-bottom: 1.4mm }
li::marker { color: var(--accent) }

.figures { display: flex; flex-wrap: wrap; margin: 3mm 0; padding: 1mm 0; background: var(--wash);
  border: .6pt solid var(--rule); break-inside: avoid }
.figures div { flex: auto; margin: 1.5mm 0; padding: 0 3.5mm; text-align: center }
.figures div + div { border-left: .6pt solid var(--rule) }
.figures dt { font-size: 9.5pt; font-style: italic; color: var(--faded) }
.figures dd { font-size: 14pt; font-weight: 700; line-height: 1.2 }

table { width: 100%; border-collapse: collapse; font-size: 10.5pt }
thead { break-inside: avoid; break-after: avoid }
tr { break-inside: avoid }
th, td { padding: 1mm 0 1mm 4mm; text-align: left; vertical-align: top }
:is(th, td):first-child { padding-left: 0 }
th { font-size: 9pt; font-weight: 400; font-style: italic; color: var(--faded); white-space: nowrap;
  border-bottom: .6pt solid var(--faded); padding-bottom: .4mm }
td { border-bottom: .4pt solid var(--hairline); overflow-wrap: break-word }
td.unbroken { overflow-wrap: anywhere; min-width: 24mm }
td.date { width: 31mm; color: var(--faded); font-size: 9.5pt; padding-top: 1.3mm }
.figure { width: 1%; text-align: right; font-variant-numeric: lining-nums tabular-nums }
.figure .words { white-space: nowrap }
td.key { width: 1%; font-weight: 700 }
.key .words { white-space: nowrap }
td.tick { width: 5mm }
tr:not(.total) > td.tick::before { content: ''; display: block; width: 3.4mm; height: 3.4mm; margin-top: .7mm;
  border: .7pt solid var(--faded) }
.total { break-before: avoid }
.total td { font-weight: 700; color: var(--ink); border-top: .7pt solid var(--faded); border-bottom: 2pt double var(--faded) }

.rolled { display: flex; gap: 2mm; align-items: flex-start }
.dice { display: flex; gap: .6mm; flex: none }
.die { min-width: 5.6mm; height: 5.6mm; padding: 0 .6mm; margin: .2mm; display: grid; place-items: center; white-space: nowrap;
  font-size: 8.5pt; font-weight: 700; line-height: 1; border: .7pt solid var(--accent); border-radius: 1mm; color: var(--accent) }
.die.twenty { width: 6mm; height: 6.6mm; margin: -.3mm 0 0; border: 0; border-radius: 0; color: var(--on-die);
  background: var(--hexagon) center / contain no-repeat }
.bar { height: 1.9mm; min-width: 32mm; margin: .8mm 0; border: .5pt solid var(--accent); border-radius: 1mm; overflow: hidden }
.bar i { display: block; height: 100%; background: var(--fill) }

.signatures { display: flex; align-items: flex-end; gap: 10mm; margin-top: 12mm; break-inside: avoid }
.signatures > div { flex: 1; min-width: 0; align-self: stretch; margin-top: 14mm; padding-top: 1mm; text-align: center;
  border-top: .6pt solid var(--ink) }
.signatures > .seal { flex: none; align-self: flex-start; display: grid; place-items: center; width: 26mm; height: 26mm;
  margin: 0; padding: 0; border: 3pt double var(--accent); border-radius: 50% }
.seal .crest { width: 14mm; height: 16.2mm; margin-top: 1mm }
.box { display: inline-grid; place-items: center; flex: none; width: 3.8mm; height: 3.8mm; line-height: 0;
  border: .7pt solid var(--ink); font-weight: 700 }

.compact table, .compact li, .compact > p { font-size: 10pt }
.compact .level-2 { margin: 4.2mm 0 .6mm }
.compact h2 { font-size: 13.5pt }
.compact td { padding-block: .6mm }
`
