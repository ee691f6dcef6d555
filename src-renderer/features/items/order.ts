import type { Item } from '@shared/rules/model/world'

const serial = ({ id }: Item) => Number(id.slice(1))

export const newestFirst = (a: Item, b: Item) => serial(b) - serial(a)
