import type { Phrase } from '../../core/phrase'
import type { Press } from '../model/document'
import { html } from '../model/html'

type Signer = { name: Phrase; role: string }

/** Two lines to sign on, with the seal between them. */
export function signatures({ words, crest }: Press, left: Signer, right: Signer) {
  const line = ({ name, role }: Signer) =>
    html`<div>
      <p class="strong">${words(name)}</p>
      <p class="quiet">${role}</p>
    </div>`
  return html`<div class="signatures">
    ${line(left)}
    <div class="seal">${crest}</div>
    ${line(right)}
  </div>`
}
