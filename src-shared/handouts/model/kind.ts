import type { CampaignState, PlanInput } from '../../campaign/records'
import { Refused } from '../../core/refused'
import type { Option } from '../../rules/model/fields'
import type { Id } from '../../rules/model/world'
import { nameOfHandout, type Handout } from './document'
import { ALL_TIME, type Reader, type Span } from './reader'

/** What the GM has asked for. Each kind reads only the parts that it declares. */
export interface Request {
  subject: Id
  span: Span
  /** The kind's own `switch`. */
  switched: boolean
  /** Those of the kind's own `parts` that are wanted. */
  parts: readonly string[]
  /** For a quote: an order that is not queued, in place of a subject. */
  plan?: PlanInput
}

export interface HandoutKind {
  id: string
  name: string
  group: 'For a player' | 'For the table' | 'Props'
  summary: string
  /** What it can be made about. `none` says what to do when there is nothing. */
  subject?: { label: string; options(state: CampaignState, chosen?: Id): Option[]; none: string }
  takesSpan?: boolean
  /** One that is `gmOnly` shows what the table does not know, and is not offered while players watch. */
  switch?: { label: string; on: boolean; gmOnly?: true }
  /** The parts that the GM can choose among, and whether each is usually in. */
  parts?: readonly { id: string; label: string; on: boolean }[]
  /** The purses whose unsettled sums it gives, if their players keep them. */
  purses?(state: CampaignState, subject: Id): Id[]
  /** It is mostly drawing, so it has no Markdown. */
  paperOnly?: boolean
  /** Whether the campaign has any use for it. */
  when?(state: CampaignState): boolean
  /** Names a file of several handouts. */
  title?(state: CampaignState, subject: Id): string
  make(reader: Reader, request: Request): Handout | Handout[] | Promise<Handout | Handout[]>
}

export const usualParts = ({ parts = [] }: HandoutKind) => parts.filter(({ on }) => on).map(({ id }) => id)

/** A kind's handouts with the name of their file. */
export async function produce(kind: HandoutKind, reader: Reader, request: Partial<Request> = {}) {
  const { subject = kind.subject?.options(reader.state)[0]?.value ?? '' } = request
  if (kind.subject && !subject && !request.plan) throw new Refused(kind.subject.none)
  const handouts = [
    await kind.make(reader, {
      span: ALL_TIME,
      switched: kind.switch?.on ?? false,
      parts: usualParts(kind),
      ...request,
      subject,
    }),
  ].flat()
  return { reader, handouts, title: kind.title?.(reader.state, subject) ?? nameOfHandout(handouts[0]!) }
}
export type Production = Awaited<ReturnType<typeof produce>>
