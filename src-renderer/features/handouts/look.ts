import ranges from '@fontsource/alegreya/unicode.json'
import { useLocalStorage } from '@vueuse/core'
import { mapValues, memoize } from 'es-toolkit'
import { computed, effectScope } from 'vue'
import { usualParts, type HandoutKind } from '@shared/handouts/model/kind'
import { fontFaces } from '@shared/handouts/render/fonts'
import type { Look } from '@shared/handouts/render/page'

const files = import.meta.glob<string>('../../../node_modules/@fontsource/alegreya/files/*-{400,700}-*.woff2', {
  eager: true,
  exhaustive: true,
  query: '?url',
  import: 'default',
})
const fonts = fontFaces(
  mapValues(files, (url) => new URL(url, location.href).href),
  ranges,
)

const usualPaper = /-(US|CA|MX|PH)$/.test(navigator.language) ? 'letter' : 'a4'

// These go with the printer, not with a campaign.
export const style = useLocalStorage<Look['style']>('handoutStyle', 'parchment')
export const paper = useLocalStorage<Look['paper']>('handoutPaper', usualPaper)

export const look = computed((): Look => ({ style: style.value, paper: paper.value, fonts }))

/** The parts that the GM last chose for a kind of handout. They outlive the screen that first asks for them. */
export const chosenParts = memoize((kind: HandoutKind) =>
  effectScope(true).run(() => useLocalStorage(`handoutParts ${kind.id}`, usualParts(kind), { writeDefaults: false }))!,
)
