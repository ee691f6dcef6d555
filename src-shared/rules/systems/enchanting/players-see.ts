import { fieldNames } from '../../../core/secrets'

export const playersSee = fieldNames(`
  adventuring base baseCp baseItem baseName bought casterLevel codex componentsCp curseMargin dc hurry improves ingredients item itemId kind
  made materialsCp missing modifiers onBase per potionOrScroll presentCp priceCp quantity seconds take10 unlisted
  workings
  recipe
`)
