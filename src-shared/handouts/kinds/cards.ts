import { chunk, clamp, range, uniq, upperFirst } from 'es-toolkit'
import { loadLibrary, type Library } from '../../campaign/catalog'
import { appearanceOf, type Appearance } from '../../campaign/items'
import { nameOf, pictureUrl, systemsOf, usesCoin, type CampaignState } from '../../campaign/records'
import { itemLabel } from '../../campaign/work'
import { dated, money, named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { byName, counted, formatNumber, listed } from '../../core/words'
import type { Id } from '../../rules/model/links'
import { ITEM_KINDS, type Item } from '../../rules/model/world'
import { drawing, present, type Press } from '../model/document'
import { readingsOf, usersSheetOf } from '../model/hooks'
import { html } from '../model/html'
import type { HandoutKind } from '../model/kind'
import type { Reader } from '../model/reader'
import { linesOf } from '../parts/wrap'

/** Playing cards' own size in millimetres, so that they fit sleeves. */
const CARD = { width: 63, height: 88 }
const [ACROSS, DOWN] = [4, 2]
const MARK = 4
/** The room for words on a card, in lines of its text, and a line's width in ems at each size of type. */
const ROOM = { lines: 15, text: 16.5, title: 11.5, titleLine: 1.3 }
/** A picture takes the lines that the words leave, within these bounds. */
const PICTURE_LINES = { least: 5, most: 11 }
const LINE_MM = 4.1
const MOST_ITEMS = 2000
const EVERYTHING = 'everything'

const CSS = `
.deck { position: relative; display: grid; grid-template-columns: repeat(${ACROSS}, ${CARD.width}mm); width: fit-content;
  margin: 0 auto; padding: ${MARK}mm; break-inside: avoid }
.deck + .deck { break-before: var(--next-page) }
.cuts { position: absolute; top: 0; left: 0; stroke: #000; stroke-width: .15 }
.card { min-height: ${CARD.height}mm; padding: 2.4mm; display: flex; break-inside: avoid }
.card > div { flex: 1; min-width: 0; display: flex; flex-direction: column; padding: 2.4mm 2.2mm 1.8mm;
  border: 2.4pt double var(--accent); border-radius: 2.5mm; font-size: 9pt; line-height: ${LINE_MM}mm }
.card h2 { font-size: 12.5pt; line-height: 5.1mm; text-align: center }
.card .sort { margin: 0 0 1.4mm; padding-bottom: 1.4mm; text-align: center; font-style: italic; color: var(--accent);
  border-bottom: .6pt solid var(--rule) }
.card .picture { margin: .4mm 0 1.2mm; background: center / contain no-repeat; print-color-adjust: exact }
.card .described { margin-bottom: 1mm }
.card .told { font-style: italic }
.card .hidden { color: #a8201a }
.card footer { display: flex; align-items: center; gap: 2mm; margin-top: auto; padding-top: 1.4mm; font-size: 8.5pt;
  color: var(--accent) }
.card footer::before, .card footer::after { content: ''; flex: 1; border-top: .6pt solid var(--rule) }
.card .crest { width: 7mm; height: 8.1mm }
.card .device { flex: 1; display: grid; place-items: center; opacity: .13 }
.card .device .crest { width: 20mm; height: 23.2mm }`

type Passage = { text: string; style: 'plain' | 'described' | 'told' | 'hidden' }
type Face = {
  title: string
  sort: string
  passages: Passage[]
  spare: number
  count: string
  picture?: { id: Id; lines: number }
}

function passagesOf(reader: Reader, item: Item, { description }: Appearance): Passage[] {
  const { state, words } = reader
  const sheet = usersSheetOf(state, item)
  const worth =
    usesCoin(state) && item.valueCp > 0 && say`Worth: ${money(item.valueCp)}${item.quantity > 1 ? ' in all' : ''}`
  const origin =
    item.maker && say`Made by ${named(item.maker)}${item.madeOn === null ? '' : say`, ${dated(item.madeOn)}`}`
  const source = item.madeFrom
    ? `Made from ${listed(item.madeFrom)}`
    : item.takenFrom && `Taken from: ${item.takenFrom}`
  const keeps = item.spoilsOn != null && say`Spoils on ${dated(item.spoilsOn)}`
  const facts = present(
    worth,
    ...readingsOf(reader, item).map(({ label, value }) => say`${label}: ${value}`),
    origin,
    source,
    keeps,
  )
  return [
    ...present(description.replace(/\n\s*\n/g, '\n')).map((text): Passage => ({ text, style: 'described' })),
    ...facts.map((fact): Passage => ({ text: words(fact), style: 'plain' })),
    ...present(sheet?.features, item.notes.trim()).map((text): Passage => ({ text, style: 'told' })),
    ...present(item.secret?.note).map((note): Passage => ({ text: `GM only: ${note}`, style: 'hidden' })),
  ]
}

/** An item's card, and further cards for whatever does not fit. */
function facesOf(reader: Reader, item: Item, library: Library): Face[] {
  const appearance = appearanceOf(reader.state, item, library)
  const name = itemLabel({ ...item, traits: [] })
  const sort = present(
    ITEM_KINDS[item.kind].replace('Other gear', 'Gear'),
    ...appearance.traits,
    ...(item.tags ?? []).map(upperFirst),
    appearance.attunement && 'Requires attunement',
    item.broken && 'Broken',
  ).join(' · ')
  const titleLines = linesOf(name, ROOM.title)
  const sortLines = linesOf(sort, ROOM.text)
  // A name too long for a heading is given in full below it.
  const isLong = titleLines.length + sortLines.length > 6
  const title = isLong && titleLines.length > 3 ? `${titleLines.slice(0, 2).join('').trim()}…` : name
  const passages = [
    ...(isLong ? [{ text: `${name} (${sort})`, style: 'plain' as const }] : []),
    ...passagesOf(reader, item, appearance),
  ]
  const room = Math.floor(
    ROOM.lines + 1 - linesOf(title, ROOM.title).length * ROOM.titleLine - (isLong ? 1 : sortLines.length),
  )
  const lines = passages.flatMap((passage) => linesOf(passage.text, ROOM.text).map((text) => ({ passage, text })))
  const id = pictureUrl(reader.state.pictures, appearance.picture) && appearance.picture
  const pictureLines = id ? clamp(room - lines.length, PICTURE_LINES.least, PICTURE_LINES.most) : 0
  const parts = [lines.slice(0, room - pictureLines), ...chunk(lines.slice(room - pictureLines), room)]
  return parts.map((part, index) => ({
    title,
    sort: index > 0 ? 'Continued' : isLong ? ITEM_KINDS[item.kind] : sort,
    passages: [...new Set(part.map(({ passage }) => passage))].map((passage) => ({
      ...passage,
      text: part.flatMap((line) => (line.passage === passage ? line.text : [])).join(''),
    })),
    ...(id && index === 0 && { picture: { id, lines: pictureLines } }),
    spare: id && index === 0 ? 0 : room - part.length,
    count: parts.length > 1 ? `${index + 1} of ${parts.length}` : '',
  }))
}

function cutMarks(cards: number) {
  const [across, down] = [Math.min(cards, ACROSS), Math.ceil(cards / ACROSS)]
  const [width, height] = [across * CARD.width + 2 * MARK, down * CARD.height + 2 * MARK]
  const length = MARK - 0.8
  const path = [
    ...range(across + 1).map((step) => `M${MARK + step * CARD.width} 0v${length}m0 ${height - 2 * length}v${length}`),
    ...range(down + 1).map((step) => `M0 ${MARK + step * CARD.height}h${length}m${width - 2 * length} 0h${length}`),
  ]
  return html`<svg
    class="cuts"
    width="${width}mm"
    height="${height}mm"
    viewBox="0 0 ${width} ${height}"
    aria-hidden="true"
  >
    <path d="${path.join('')}" />
  </svg>`
}

const cardHtml = ({ title, sort, passages, spare, count, picture }: Face, { crest }: Press) =>
  html`<section class="card">
    <div>
      <h2>${title}</h2>
      <p class="sort">${sort}</p>
      ${picture && html`<div class="picture ${picture.id}" style="height: ${(picture.lines * LINE_MM - 1.6).toFixed(1)}mm"></div>`}
      ${passages.map(({ text, style }) => html`<p class="words ${style}">${text}</p>`)}
      ${spare > 6 && html`<div class="device">${crest}</div>`}
      <footer>${count || (spare > 6 ? '•' : crest)}</footer>
    </div>
  </section>`

/** Each picture is in the document once, however many cards show it. */
const picturesCss = ({ pictures }: CampaignState, faces: Face[]) =>
  uniq(faces.flatMap(({ picture }) => picture?.id ?? []))
    .map((id) => `\n.card .${id} { background-image: url("${pictures[id]!.url}") }`)
    .join('')

function subjectsIn(state: CampaignState) {
  const items = Object.values(state.items).sort(byName)
  const owners = [...new Set(items.map(({ owner }) => owner))]
    .map((id) => ({ id, name: nameOf(state, id) }))
    .sort(byName)
  return [
    ...(items.length > 0 ? [{ value: EVERYTHING, label: 'Every item' }] : []),
    ...owners.map(({ id, name }) => ({ value: id, label: `All held by ${name}` })),
    ...items.map((item) => ({ value: item.id, label: itemLabel(item) })),
  ]
}

export const cards: HandoutKind = {
  id: 'cards',
  name: 'Item cards',
  group: 'Props',
  summary: 'Eight to a page with cut marks, the size of playing cards.',
  subject: { label: 'Items', options: subjectsIn, none: 'There are no items yet.' },
  paperOnly: true,

  async make(reader, { subject }) {
    const { state } = reader
    const items = Object.values(state.items)
      .filter(({ id, owner }) => [EVERYTHING, id, owner].includes(subject))
      .sort(byName)
    if (items.length > MOST_ITEMS)
      throw new Refused(
        `That is ${counted(items.length, 'item')}, and ${formatNumber(MOST_ITEMS)} can be printed at once. Choose one owner.`,
      )
    const library = await loadLibrary(systemsOf(state))
    const faces = items.flatMap((item) => facesOf(reader, item, library))
    const decks = chunk(faces, ACROSS * DOWN)
    return {
      label: 'Item cards',
      title: subject === EVERYTHING ? 'Item cards' : nameOf(state, subject),
      about: state.items[subject]?.maker ?? subject,
      layout: 'cards',
      landscape: true,
      css: CSS + picturesCss(state, faces),
      blocks: decks.map((deck) =>
        drawing(
          (press) => html`<div class="deck">${cutMarks(deck.length)}${deck.map((face) => cardHtml(face, press))}</div>`,
        ),
      ),
    }
  },
}
