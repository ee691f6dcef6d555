import { range, uniq } from 'es-toolkit'
import { offersIn } from '../../campaign/catalog'
import { usesCoin } from '../../campaign/records'
import { dated } from '../../core/phrase'
import { recordOptions } from '../../rules/model/fields'
import { drawing, heading, present } from '../model/document'
import { html, type Html } from '../model/html'
import type { HandoutKind } from '../model/kind'
import { CHARACTER } from '../parts/subjects'

export const BLANKS_CSS = `
.blanks { display: flex; gap: 6mm; break-inside: avoid }
.blank { flex: 1; display: flex; align-items: flex-end; gap: 2mm; height: 8.4mm; white-space: nowrap }
.blank::after { content: ''; flex: 1; margin-bottom: 1mm; border-bottom: .6pt solid var(--faded) }
.ticks { display: flex; flex-wrap: wrap; gap: 1mm 5mm; margin-top: 2.6mm }
.ticks span:has(.box) { display: flex; gap: 1.6mm; align-items: baseline }
.ticks .box { translate: 0 .6mm }
.ticks.many { display: grid; grid-template-columns: repeat(3, 1fr); gap: .7mm 3mm; font-size: 10pt }`

const ANYONE = 'anyone'
/** More than these would crowd out the rest of the page. */
const MOST = { activities: 26, workshops: 4 }

export const blanks = (...labels: string[]) =>
  html`<div class="blanks">${labels.map((label) => html`<p class="blank">${label}</p>`)}</div>`
const boxes = (choices: string[]) => choices.map((choice) => html`<span><i class="box"></i>${choice}</span>`)
const ticks = (label: string, choices: string[]) => html`<p class="ticks"><span>${label}</span>${boxes(choices)}</p>`
const part = (title: string, ...lines: (Html | false)[]) => [heading(title), drawing(() => html`${lines}`)]

export const orderForm: HandoutKind = {
  id: 'order-form',
  name: 'Order form',
  group: 'For a player',
  summary: 'A blank form on which a player writes what to do next.',
  subject: {
    ...CHARACTER,
    options: (...asked) => [{ value: ANYONE, label: 'Leave it blank' }, ...CHARACTER.options(...asked)],
  },
  paperOnly: true,

  make({ state, today }, { subject }) {
    const character = state.characters[subject]
    const names = offersIn(state, 'queue').map(({ label, system }) => label.replace(` (${system.name})`, ''))
    const activities = [...uniq(names).slice(0, MOST.activities), 'Something else']
    const workshops = recordOptions(Object.values(state.workshops)).map(({ label }) => label)
    const isListed = workshops.length > 0 && workshops.length <= MOST.workshops
    return {
      label: 'Downtime orders',
      title: character?.name ?? 'Downtime orders',
      subtitle: character ? dated(today) : 'Fill this in, and hand it to your GM.',
      about: character?.id,
      layout: 'compact',
      css: BLANKS_CSS,
      blocks: [
        ...(character ? [] : [drawing(() => blanks('Character', 'Player'))]),
        ...part(
          'The work',
          html`<p class="ticks many">${boxes(activities)}</p>`,
          blanks('What, exactly'),
          blanks('How many, or for how long', 'Quality or material'),
          isListed && ticks('Where', [...workshops, 'Elsewhere']),
          blanks(...present(!isListed && 'Where', 'Who helps', 'Needed by')),
        ),
        ...part(
          'The terms',
          usesCoin(state) && blanks('Who pays', 'Spend at most'),
          blanks('Who gets it', 'Days I am away'),
          ticks('After a failure', ['Try again', 'Stop and ask me']),
          ticks('The dice', ['I roll my own', 'Roll them for me']),
        ),
        ...part('Anything else', ...range(4).map(() => blanks('')), blanks('Signed', 'Date')),
      ],
    }
  },
}
