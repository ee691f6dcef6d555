import { upperFirst } from 'es-toolkit'
import { scrambler } from '../../campaign/player-view'
import { nameOf } from '../../campaign/records'
import { counted } from '../../core/words'
import { RECIPE_QUALITIES, recipeTitle, type Recipe } from '../../rules/model/codex'
import { OUTSIDE } from '../../rules/model/world'
import { drawing, paragraph, present } from '../model/document'
import { html, pageNumber } from '../model/html'
import type { HandoutKind } from '../model/kind'
import { privateNote } from '../parts/notes'
import { optionsWith } from '../parts/subjects'

const CSS = `
.cover { display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 7mm; text-align: center;
  min-height: var(--area-height); padding: 16mm; border: 4pt double var(--accent); break-after: var(--next-page) }
.cover .crest { width: 44mm; height: 51mm }
.cover h1 { font-size: 38pt }
.cover h1.long { font-size: 22pt }
.cover p { font-size: 13pt }
.cover hr { width: 40mm; border: 0; border-top: .8pt solid var(--accent) }
.book-part { margin: 4mm 0 6mm; font-size: 20pt; text-align: center; color: var(--accent); break-after: avoid }
.contents { margin: 0 0 10mm; padding: 0 14mm }
.contents.long { columns: 2; gap: 10mm; padding: 0; break-after: var(--next-page) }
.contents a { display: flex; align-items: baseline; gap: 2mm; padding: .5mm 0; color: inherit; text-decoration: none; break-inside: avoid }
.contents i { flex: 1 0 5mm; border-bottom: .8pt dotted var(--faded) }
.contents b { flex: none; min-width: 9mm; white-space: nowrap; color: var(--accent) }
.recipe { position: relative; padding: 4mm 0 4mm 16mm; border-top: .6pt solid var(--rule); break-inside: avoid }
.recipe > b { position: absolute; left: 0; font-size: 13pt; color: var(--accent) }
.recipe dl { display: grid; grid-template-columns: minmax(24mm, max-content) 1fr; gap: .5mm 2mm; margin: 1.5mm 0 }
.recipe dt { font-style: italic; color: var(--accent) }`

function recipeHtml(recipe: Recipe, number: number, write: (text: string) => string) {
  const { ingredients, ingredientsOnly, tools, quality, difficulty, notes } = recipe
  const used = ingredients.map(({ name, quantity }) => `${quantity} ${name}`).join(', ')
  const rows = present(
    used && ['Ingredients', ingredientsOnly ? used : `${used}, besides the usual materials`],
    tools.length > 0 && ['Tools', tools.map(({ name }) => name).join(', ')],
  )
  return html`<section class="recipe" id="recipe-${number}">
    <b>§ ${number}</b>
    <h3>${write(upperFirst(recipeTitle(recipe)))}</h3>
    <p class="quiet">${write(`${RECIPE_QUALITIES[quality]} quality, difficulty ${difficulty}`)}</p>
    ${
      rows.length > 0 &&
      html`<dl>
        ${rows.map(
          ([label, text]) =>
            html`<dt>${write(label!)}</dt>
              <dd>${write(text!)}</dd>`,
        )}
      </dl>`
    }
    <p class="words">${write(notes)}</p>
  </section>`
}

export const codex: HandoutKind = {
  id: 'codex',
  name: 'Codex',
  group: 'Props',
  summary: 'A book of recipes, with a cover and contents. A ciphered one prints as cipher.',
  subject: {
    label: 'Codex',
    options: ({ codices }, chosen) => optionsWith(Object.values(codices), chosen),
    none: 'There is no codex yet.',
  },
  switch: { label: 'Deciphered, for a reader with the key', on: false, gmOnly: true },
  paperOnly: true,
  when: ({ codices }) => Object.keys(codices).length > 0,

  make(reader, { subject, switched: deciphered }) {
    const { state, gmCopy } = reader
    const book = deciphered ? reader.deciphered(subject) : state.codices[subject]!
    const isCiphered = book.cipher !== null && !deciphered && !gmCopy
    const write = isCiphered ? scrambler(book) : (text: string) => text
    // A ciphered book keeps its own order, since the alphabet would tell something of its names.
    const recipes = isCiphered ? book.recipes : book.recipes.toSorted((a, b) => a.item.localeCompare(b.item))
    const lead = `${counted(recipes.length, 'recipe')}${book.owner === OUTSIDE ? '' : `, the property of ${nameOf(state, book.owner)}`}`
    const cover = drawing(
      ({ crest }) =>
        html`<header class="cover">
          ${crest}
          <h1 class="${book.name.length > 44 && 'long'}">${book.name}</h1>
          <hr />
          <p class="quiet">${write(lead)}</p>
        </header>`,
    )
    const contents = recipes.map(
      (recipe, index) =>
        html`<a href="#recipe-${index + 1}"
          ><b>§ ${index + 1}</b><span>${write(upperFirst(recipeTitle(recipe)))}</span
          ><i></i>${pageNumber(`recipe-${index + 1}`)}</a
        >`,
    )
    const { trap, curse } = book.secret ?? {}
    return {
      label: 'Codex',
      title: book.name,
      about: book.owner,
      layout: 'bare',
      css: CSS,
      blocks: [
        cover,
        ...privateNote(book),
        ...present(trap && `Trap: ${trap}`, curse && `Curse: ${curse}`).map((text) => paragraph(text, 'secret')),
        ...present(book.notes).map((notes) => paragraph(write(notes))),
        recipes.length === 0
          ? paragraph('Its pages are still blank.', 'quiet')
          : drawing(
              () =>
                html`<h2 class="book-part">Contents</h2>
                  <nav class="contents ${recipes.length > 20 && 'long'}">${contents}</nav>
                  <h2 class="book-part">Recipes</h2>`,
            ),
        ...recipes.map((recipe, index) => {
          const page = recipeHtml(recipe, index + 1, write)
          return drawing(() => page)
        }),
      ],
    }
  },
}
