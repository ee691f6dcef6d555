import type { Codex } from '@shared/rules/model/codex'
import { named, say, type Phrase } from '@shared/core/phrase'
import { OUTSIDE } from '@shared/rules/model/world'

export function whereabouts({ parted, holder }: Codex): Phrase {
  if (parted === 'lost') return 'Lost'
  if (parted === 'stolen') return holder === OUTSIDE ? 'Stolen' : say`Stolen by ${named(holder)}`
  return parted === 'lent' ? say`Lent to ${named(holder)}` : 'With its owner'
}
