import { range } from 'es-toolkit'
import { joined, named, say } from '../../core/phrase'
import { recordOptions } from '../../rules/model/fields'
import type { UsersSheet } from '../../rules/model/sheet-uses'
import { OUTSIDE } from '../../rules/model/world'
import { drawing, figures, paragraph, present, section, table } from '../model/document'
import type { HandoutKind } from '../model/kind'
import { hasSheetWith, usersSheetOf } from '../model/hooks'
import { privateNote, publicNote } from '../parts/notes'
import { html } from '../model/html'

const CSS = `
.tracks { display: flex; flex-wrap: wrap; justify-content: center; gap: 2mm 12mm; margin: 5mm 0; font-size: 12pt }
.tracks p { display: flex; flex-wrap: wrap; align-items: center; gap: 1.6mm }
.tracks .box { width: 6mm; height: 6mm; font-size: 15pt }`

const trackHtml = ({ label, boxes, ticked }: UsersSheet['tracks'][number]) =>
  html`<p>${label} ${range(boxes).map((place) => html`<span class="box">${place < ticked && '×'}</span>`)}</p>`

export const gadget: HandoutKind = {
  id: 'gadget',
  name: 'Gadget sheet',
  group: 'Props',
  summary: 'What a gadget does, its charges, and its glitch table.',
  subject: {
    label: 'Gadget',
    options: (state) => recordOptions(Object.values(state.items).filter((item) => usersSheetOf(state, item))),
    none: 'Nobody has a gadget yet.',
  },
  paperOnly: true,
  when: hasSheetWith('usersSheet'),

  make({ state }, { subject }) {
    const item = state.items[subject]!
    const sheet = usersSheetOf(state, item)!
    const lead = present(
      ...item.traits,
      item.maker && say`Made by ${named(item.maker)}`,
      ![item.maker, OUTSIDE].includes(item.owner) && say`Held by ${named(item.owner)}`,
    )
    return {
      label: 'Gadget sheet',
      title: item.name,
      subtitle: joined(lead, ' · '),
      about: item.owner,
      css: CSS,
      blocks: [
        ...figures(...sheet.figures),
        drawing(() => html`<div class="tracks">${sheet.tracks.map(trackHtml)}</div>`),
        ...section('What it does', publicNote({ notes: sheet.features }), publicNote(item)),
        ...sheet.tables.flatMap(({ title, lead: how, columns, rows }) =>
          section(
            title,
            how ? paragraph(how, 'quiet') : [],
            table(
              columns.map((label, index) => ({ label, ...(index === 0 && { kind: 'key' as const }) })),
              rows,
            ),
          ),
        ),
        ...privateNote(item),
      ],
    }
  },
}
