import { fieldNames } from '../../../core/secrets'

export const playersSee = fieldNames(`
  basis blastMargin buildDc buildSeconds codex complexity craft dc designDc designed designSeconds device disarmDc
  explosive familiarity faulty flawMargin forged ingredients item itemId kind knowledge made materialsAtHand
  materialsCp mishapMargin modifiers name pace per placements points priceCp quantity rush rushDesign seconds
  specialty spoils supplied take10 take10Design take20 take20Design traits wealthBonus wealthEase withoutTools
  recipe
`)
