import { upperFirst } from 'es-toolkit'
import { byAge, sideOf } from '../../campaign/business'
import { usesCoin, vocabularyOf, type Commission } from '../../campaign/records'
import { dated, money, named, phraseText, say, type Phrase } from '../../core/phrase'
import { OUTSIDE } from '../../rules/model/world'
import { drawing, figures, paragraph, present, section } from '../model/document'
import { html } from '../model/html'
import type { HandoutKind } from '../model/kind'
import { publicNote } from '../parts/notes'
import { signatures } from '../parts/signatures'

const CSS = `
.preamble { margin: 7mm 0 6mm; font-size: 13pt; line-height: 1.45 }
.clauses { padding-left: 8mm; font-size: 12pt }
.clauses li { margin: 2mm 0; padding-left: 1mm }
.clauses li::marker { font-weight: 700 }`

const customerOf = (commission: Commission): Phrase =>
  commission.customer === OUTSIDE && !commission.stranger ? 'the undersigned' : sideOf(commission, commission.customer)

/** Only what the commission records. Any penalty is for the GM's own terms. */
const clausesOf = ({ name, priceCp, depositCp, deadline }: Commission): Phrase[] =>
  present(
    `The Maker shall make and deliver: ${name}.`,
    deadline === null
      ? 'No day is fixed for delivery.'
      : say`The work shall be delivered on or before ${dated(deadline)}.`,
    priceCp > 0 && say`The Customer shall pay ${money(priceCp)} for it${depositCp > 0 ? '' : ', on delivery'}.`,
    depositCp > 0 &&
      say`Of this, ${money(depositCp)} is paid as a deposit${priceCp > depositCp ? say`, and ${money(priceCp - depositCp)} falls due on delivery` : ''}.`,
  )

export const contract: HandoutKind = {
  id: 'contract',
  name: 'Commission contract',
  group: 'Props',
  summary: 'The price, the deposit and the day, for both sides to sign.',
  subject: {
    label: 'Commission',
    options: (state) =>
      Object.values(state.commissions)
        .sort((a, b) => Number(a.closed !== null) - Number(b.closed !== null) || byAge(b, a))
        .map((each) => ({
          value: each.id,
          label: phraseText(say`${each.name}, for ${customerOf(each)}`, vocabularyOf(state)),
        })),
    none: 'No commission has been taken yet.',
  },
  paperOnly: true,

  make({ state }, { subject }) {
    const commission = state.commissions[subject]!
    const { name, seller, takenOn, priceCp, depositCp, deadline, closed } = commission
    const customer = customerOf(commission)
    return {
      label: 'Commission contract',
      title: name,
      about: seller,
      css: CSS,
      blocks: [
        drawing(
          ({ words }) =>
            html`<p class="preamble">
              This agreement is made on ${words(dated(takenOn))} between <b>${words(named(seller))}</b>, here called the
              Maker, and <b>${words(customer)}</b>, here called the Customer.
            </p>`,
        ),
        ...figures(
          usesCoin(state) && { label: 'Price', value: money(priceCp) },
          depositCp > 0 && { label: 'Deposit', value: money(depositCp) },
          deadline !== null && { label: 'Due by', value: dated(deadline) },
        ),
        ...section(
          'It is agreed that',
          drawing(
            ({ words }) =>
              html`<ol class="clauses">
                ${clausesOf(commission).map((clause) => html`<li>${words(clause)}</li>`)}
              </ol>`,
          ),
        ),
        ...section('Further terms', publicNote(commission)),
        ...(closed ? [paragraph(say`${upperFirst(closed.how)} on ${dated(closed.on)}.`, 'callout')] : []),
        drawing((press) =>
          signatures(press, { name: named(seller), role: 'The Maker' }, { name: customer, role: 'The Customer' }),
        ),
      ],
    }
  },
}
