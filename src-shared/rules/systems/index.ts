import { complexity } from './complexity'
import { custom } from './custom'
import { enchanting } from './enchanting'
import { guild } from './guild'
import { modern } from './modern'
import { pf2 } from './pf2'
import { prototype } from './prototype'
import { rating } from './rating'
import { srd51 } from './srd51'
import { srd52 } from './srd52'
import { weekly } from './weekly'
import type { RuleSystem } from '../model/system'

/** Every rule system, in the order that a GM is offered them. */
export const SYSTEMS: readonly RuleSystem[] = [
  complexity,
  weekly,
  enchanting,
  srd52,
  srd51,
  pf2,
  guild,
  modern,
  prototype,
  rating,
  custom,
]
