import type { Option } from '@shared/rules/model/fields'

export const SEARCH_FROM = 25
const VIRTUAL_FROM = 40

export const LIST_LOOK = { class: 'w-full', ui: { content: 'min-w-fit max-w-[90vw]' } }

/** For a `USelectMenu`: a long list gets a search box, and draws only the lines in view. */
export const listProps = (items: Option[]) => ({
  ...LIST_LOOK,
  items,
  valueKey: 'value' as const,
  searchInput: items.length >= SEARCH_FROM,
  virtualize: items.length >= VIRTUAL_FROM,
})
