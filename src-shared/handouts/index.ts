import type { HandoutKind } from './model/kind'
import { workshopCalendar } from './kinds/calendar'
import { cards } from './kinds/cards'
import { certificate } from './kinds/certificate'
import { codex } from './kinds/codex'
import { contract } from './kinds/contract'
import { gadget } from './kinds/gadget'
import { houseRules } from './kinds/house-rules'
import { orderForm } from './kinds/order-form'
import { packet } from './kinds/packet'
import { quote } from './kinds/quote'
import { recap } from './kinds/recap'
import { report } from './kinds/report'
import { shopping } from './kinds/shopping'
import { whereYouStand } from './kinds/standing'
import { review } from './kinds/review'
import { treasury } from './kinds/treasury'

export const HANDOUTS: HandoutKind[] = [
  whereYouStand,
  report,
  quote,
  orderForm,
  shopping,
  recap,
  workshopCalendar,
  treasury,
  review,
  houseRules,
  packet,
  cards,
  codex,
  certificate,
  contract,
  gadget,
]
