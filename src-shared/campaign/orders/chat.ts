import { difference, intersection, sortBy, uniq } from 'es-toolkit'
import { Refused } from '../../core/refused'
import { formatNumber } from '../../core/words'
import type { Id } from '../../rules/model/links'
import type { WorkSearch } from '../catalog/search'
import { nameOf, type CampaignState } from '../records/state'
import { namesIn, namesListed } from './people'
import { isSmallTalk, readOrders } from './read-line'
import { listenerFor, type SheetRow } from './sheet'
import { plainText } from './wording'
// Sorts a pasted chat into the rows of the order sheet.

/** A message that went into no row. `maybe` holds the characters whom it may be for. */
export type SetAside = { line: number; speaker: string; text: string; reason: string; maybe: Id[] }

type Message = { line: number; speaker: string; text: string }

const LONGEST_CHAT = 100_000

const TIME = '\\d{1,2}[:.]\\d\\d(?::\\d\\d)?(?: ?[ap]\\.?m\\b\\.?)?'
const DATE = `(?:\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}|today|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day)`
const STAMP = `(?:[[(][^\\])]{0,30}\\d[:/.-]\\d[^\\])]{0,30}[\\])]|${DATE}(?:,? ?(?:at |T)?${TIME})?|${TIME})`
const LEADING = new RegExp(`^(?:(?:[-•>–—]|\\d+[.)])\\s+|${STAMP}[\\s:,–—-]*)+`, 'i')
/** “Sam — Today at 8:02 PM”, with the message after a colon or on the lines below. */
const STAMPED = new RegExp(`^([^:]{1,60}?)[\\s,–—-]+(?=.*\\d)${STAMP}(?:$|\\s*:\\s*(.*))`, 'i')
const LABELLED = [
  /^<([^>]{1,60})>\s*(.*)/,
  /^\[([^\]]{1,60})\]:?\s*(.*)/,
  /^([^:]{1,60}):\s*(.*)/,
  /^(.{1,60}?) (?:[–—-]|[-=]>|→) (.*)/,
]
/** “Bram will make a shield”. */
const SPOKEN_FOR =
  /^(.{1,60}?)(?:'s|'ll)? ((?:will|wants?|would|is|are|going|gonna|makes?|crafts?|brews?|spends?|works?|goes)\b.*)/i
const EVERYONE = /^(?:everyone|everybody|all|the party|party|all of us)$/i
const THE_GM = /^(?:the )?(?:[dg]m|referee|dungeon master|game master)$/i
const SECOND_THOUGHT = /^(?:actually|scratch that|wait|no,)|\binstead\b/i

/** The characters whom a speaker's label names, if it is clear, and otherwise those that it may name. */
function speakersOf(state: CampaignState, label: string): { ids: Id[]; maybe: Id[] } {
  const names = namesIn(state)
  if (EVERYONE.test(label)) return { ids: names.players, maybe: [] }
  const whole = names.character(label)
  if (whole.ids.length === 1) return { ids: whole.ids, maybe: [] }
  // “Sam (Bram)” names one character twice, and “Bram & Cyra” names two.
  const parts = label.split(/[()|/[\]]/).map((part) => names.character(part.replace(/#?\d+$/, '')).ids)
  const [first = [], ...others] = parts.filter(({ length }) => length > 0)
  const common = others.reduce((left, right) => intersection(left, right), first)
  if (common.length === 1) return { ids: common, maybe: [] }
  const each = namesListed(label).map((name) => names.character(name).ids)
  if (each.length > 1 && each.every(({ length }) => length === 1)) return { ids: uniq(each.flat()), maybe: [] }
  return { ids: [], maybe: first.length > 0 ? uniq(parts.flat()) : names.near(label) }
}

function messagesIn(state: CampaignState, chat: string): Message[] {
  const isKnown = (label: string) => speakersOf(state, label).ids.length > 0
  const messages: Message[] = []
  let speaker = ''
  for (const [place, raw] of chat.split(/\r\n|[\n\r\u2028]/).entries()) {
    let text = plainText(raw.replace(/^([^\t:]+)\t+(?=\S)/, '$1: '))
      .replace(/ ?\(edited\)$/i, '')
      .replace(LEADING, '')
    const labels = [STAMPED, ...LABELLED].map((pattern) => pattern.exec(text))
    // A label that is nobody's still begins a new speaker, if it is short enough for a name.
    const stranger = labels.slice(0, -1).find((found) => found && found[1]!.split(' ').length <= 4)
    const isHeading = text.split(/[()]/).every((part) => !part.trim() || namesIn(state).character(part).ids.length > 0)
    const label = labels.find((found) => found && isKnown(found[1]!)) ?? (text && isHeading ? [text, text] : stranger)
    if (label) [speaker, text] = [label[1]!.replace(/^@/, '').trim(), label[2] ?? '']
    const inner = [LABELLED[2]!, SPOKEN_FOR]
      .map((pattern) => pattern.exec(text))
      .find((found) => found && isKnown(found[1]!))
    if (!isSmallTalk(text)) messages.push({ line: place + 1, speaker: inner?.[1] ?? speaker, text: inner?.[2] ?? text })
  }
  return messages
}

/** Each character's orders in a chat, and all else that was said. It throws `Refused` for a chat that is too long. */
export function readChat(
  state: CampaignState,
  search: WorkSearch,
  chat: string,
): { rows: SheetRow[]; setAside: SetAside[] } {
  if (chat.length > LONGEST_CHAT)
    throw new Refused(`A chat can have ${formatNumber(LONGEST_CHAT)} characters at most. Paste only the orders.`)
  const setAside: SetAside[] = []
  const byCrafter = new Map<Id, Message[]>()
  for (const message of messagesIn(state, chat)) {
    const { speaker } = message
    const { ids, maybe } = speakersOf(state, speaker)
    for (const id of ids) byCrafter.set(id, [...(byCrafter.get(id) ?? []), message])
    if (ids.length > 0) continue
    const shared = namesIn(state)
      .character(speaker)
      .ids.map((id) => nameOf(state, id))
    const reason = !speaker
      ? 'It does not say whose it is.'
      : THE_GM.test(speaker)
        ? 'The GM said it.'
        : shared.length > 1
          ? `“${speaker}” could be ${shared.join(' or ')}.`
          : `Nobody here is called ${speaker}.`
    setAside.push({ ...message, reason, maybe })
  }

  const rows = [...byCrafter].map(([crafter, messages]) => {
    const listener = listenerFor(state, search, crafter)
    const orders = messages.filter(({ text }) => readOrders(listener, text).some(({ kind }) => kind !== 'unclear'))
    const from = Math.max(
      0,
      orders.findLastIndex(({ text }) => SECOND_THOUGHT.test(text)),
    )
    // With no order among their messages, the row gets the last, where it is marked and offers its matches.
    const kept = orders.length > 0 ? orders.slice(from) : messages.slice(-1)
    for (const message of difference(messages, kept)) {
      const reason = orders.includes(message) ? 'They changed their mind.' : 'It was not understood as an order.'
      setAside.push({ ...message, reason, maybe: [crafter] })
    }
    const misspelt = kept.find(({ speaker }) => namesIn(state).character(speaker).slip)
    const remark = misspelt && `Took “${misspelt.speaker}” in the chat for ${nameOf(state, crafter)}.`
    return { crafter, text: kept.map(({ text }) => text).join('; '), remark }
  })
  return { rows, setAside: sortBy(setAside, ['line']) }
}
