import { LIMITS } from '../core/limits'
import { Refused } from '../core/refused'

/** The lines of a stream of UTF-8. `ended` is false for a last line with no line break after it. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<{ text: string; ended: boolean }> {
  const decoder = new TextDecoder()
  let open = ''
  for await (const chunk of chunks) {
    const [first, ...others] = decoder.decode(chunk, { stream: true }).split('\n')
    open += first
    if (open.length > LIMITS.lineCharacters) throw new Refused('It has a line of over 200 MB, as no campaign file has.')
    for (const next of others) {
      yield { text: open, ended: true }
      open = next
    }
  }
  open += decoder.decode()
  if (open !== '') yield { text: open, ended: false }
}
