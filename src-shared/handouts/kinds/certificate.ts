import { dated } from '../../core/phrase'
import { drawing } from '../model/document'
import type { HandoutKind } from '../model/kind'
import { hasSheetWith, credentialsOf } from '../model/hooks'
import { signatures } from '../parts/signatures'
import { optionsWith } from '../parts/subjects'
import { html } from '../model/html'

const CSS = `
.certificate { min-height: var(--area-height); display: flex; padding: 1.6mm; border: 2.2pt solid var(--accent); text-align: center }
.certificate > div { position: relative; flex: 1; min-width: 0; display: flex; flex-direction: column; justify-content: center; gap: 1.6mm;
  padding: 5mm 22mm; border: .6pt solid var(--accent); font-size: 13pt }
.certificate .corner { position: absolute; width: 17mm; height: 17mm; fill: none; stroke: var(--accent); stroke-width: .7 }
.certificate > div > .crest { width: 24mm; height: 27.8mm; margin: 0 auto }
.certificate .guild { font-size: 17pt; font-weight: 700; color: var(--accent) }
.certificate h1 { font-size: 40pt; font-style: italic }
.certificate h2 { font-size: 25pt; color: var(--accent) }
.certificate.long :is(h1, h2, .guild) { font-size: 14pt }
.certificate.long > div { font-size: 10pt; padding-inline: 18mm }
.certificate .signatures { margin-top: 2mm; font-size: 10.5pt }`

const CORNERS = [
  'top: 2mm; left: 2mm',
  'top: 2mm; right: 2mm',
  'bottom: 2mm; right: 2mm',
  'bottom: 2mm; left: 2mm',
].map(
  (place, turns) =>
    html`<svg class="corner" style="${place}; rotate: ${turns * 90}deg" viewBox="0 0 40 40" aria-hidden="true">
      <path d="M1 39V1h38M5 30V12a7 7 0 0 0 7-7h18M9 22c8 0 13-5 13-13" />
      <path d="M5 2l3 3-3 3-3-3zM20 17l3 3-3 3-3-3z" fill="var(--accent)" />
    </svg>`,
)

export const certificate: HandoutKind = {
  id: 'certificate',
  name: 'Rank certificate',
  group: 'Props',
  summary: 'The guild’s word, under its seal, that a crafter holds their rank.',
  subject: {
    label: 'Character',
    options: (state, chosen) =>
      optionsWith(
        Object.values(state.characters).filter((character) => credentialsOf(state, character)?.ranks.length),
        chosen,
      ),
    none: 'Nobody holds a recognised rank yet.',
  },
  paperOnly: true,
  when: hasSheetWith('membership'),

  make({ state, today }, { subject }) {
    const character = state.characters[subject]!
    const { ranks, master } = credentialsOf(state, character)!
    const signer =
      master && master !== character ? { name: master.name, role: 'Guild master' } : { name: '', role: 'For the guild' }
    return ranks.map(({ rank, craft }) => ({
      label: 'Rank certificate',
      title: character.name,
      about: subject,
      layout: 'bare',
      landscape: true,
      css: CSS,
      blocks: [
        drawing((press) => {
          const { letterhead, crest, words } = press
          const isLong = character.name.length > 32 || Math.max(letterhead.name.length, craft.length + rank.length) > 48
          return html`<div class="certificate ${isLong && 'long'}">
            <div>
              ${CORNERS}${crest}
              <p class="guild">${letterhead.name}</p>
              <p class="quiet">Let it be known to all who keep the craft that</p>
              <h1>${character.name}</h1>
              <p class="quiet">has been tried, found worthy, and admitted to the rank of</p>
              <h2>${rank} in ${craft}</h2>
              <p class="quiet">with all its rights and duties. Given under our seal on ${words(dated(today))}.</p>
              ${signatures(press, signer, { name: character.name, role: 'The holder' })}
              <p class="quiet">${letterhead.arms.motto}</p>
            </div>
          </div>`
        }),
      ],
    }))
  },
}
