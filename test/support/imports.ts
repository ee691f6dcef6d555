import { previewOf } from '@shared/exchange/import/preview'
import { readSource, sourceOf } from '@shared/exchange/import/source'
import { Game } from './campaign'

const textOf = (file) => (typeof file === 'string' ? file : JSON.stringify(file))

/** Reads a file's text, or an object as its JSON. */
export const read = (file, { state } = new Game(), choices = {}) =>
  readSource(sourceOf('test', textOf(file), state), state, choices)

export const values = (found) => found.map(({ value }) => value)

/** Previews a file and imports it. `commit` is null if nothing changed. */
export function bringIn(game, file, choices = {}) {
  const preview = previewOf(read(file, game), game.state, choices)
  return { ...preview, commit: game.run({ type: 'import.bringIn', ...preview.batch }) }
}

export const arrivals = ({ lines }) => lines.map(({ action }) => action)

export async function joined(chunks) {
  let text = ''
  for await (const chunk of chunks) text += chunk
  return text
}
