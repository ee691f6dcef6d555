import { usesCoin } from '../campaign/records'
import { asSentences, footnotesOf, inHandText, signedMoney, unsettledText, type Chapter } from '../campaign/story'
import { money, named, say, type Phrase } from '../core/phrase'
import type { Id } from '../rules/model/links'
import type { Reader, Span } from './model/reader'
import { playersIn } from './parts/players'
import { statementOf } from './parts/purse'
import { chapterIn } from './parts/results'
import { spanText } from './parts/span'
import { cutToFit, DISCORD_LIMIT, literal, packed } from './render/markdown'

/** Markdown that fits one chat message, and whom it is for. */
export interface Message {
  to: string
  text: string
}

const CUT_SHORT = '… (more in your report)'

async function purseText(reader: Reader, span: Span, { who, changeCp }: Chapter): Promise<Phrase[]> {
  if (!usesCoin(reader.state)) return []
  const unsettled = await reader.unsettled(who)
  if (unsettled) return [unsettledText(unsettled)]
  const { closingCp } = await statementOf(reader, who, span, (await reader.digest(span)).purses.get(who))
  return [
    changeCp === 0
      ? say`${money(closingCp)} in your purse`
      : say`${signedMoney(changeCp)} (${money(closingCp)} ${changeCp < 0 ? 'left' : 'now'})`,
  ]
}

/** '**Bram**: Made 10 × Potion of healing. −250 gp (350 gp left). 11 days unused.' Only results give way to fit a message. */
async function lineFor(reader: Reader, span: Span, id: Id): Promise<string> {
  const chapter = chapterIn(await reader.digest(span), id)
  const inHand = inHandText(chapter)
  const plain = (phrases: Phrase[]) => literal(reader.words(asSentences(phrases)))
  // The line on work under way says all that there is to say of unfinished work.
  const results = chapter.threads.filter(({ isUnfinished }) => !(isUnfinished && inHand)).map(({ text }) => text)
  const told = plain(inHand ? [...results, inHand] : results.length > 0 ? results : ['No work was done'])
  const head = `**${literal(reader.words(named(id)))}**:`
  const tail = plain([...(await purseText(reader, span, chapter)), ...footnotesOf(chapter)])
  const [shown, ...cut] = cutToFit(told, DISCORD_LIMIT - head.length - tail.length - CUT_SHORT.length - 2)
  return `${head} ${shown}${cut.length > 0 ? CUT_SHORT : ''} ${tail}`.trim()
}

const numbered = (to: string, texts: readonly string[]): Message[] =>
  texts.map((text, index) => ({ to: texts.length > 1 ? `${to}, part ${index + 1}` : to, text }))

/** A span's results for chat, and the call for the next orders. No message ends in the middle of a character. */
export async function chatMessagesOf(reader: Reader, span: Span) {
  const players = await reader.each(span, playersIn(reader.state), async ({ name, characters }) => {
    const lines: string[] = []
    const digest = await reader.digest(span)
    for (const id of characters) if (!chapterIn(digest, id).isBystander) lines.push(await lineFor(reader, span, id))
    return { name, characters, texts: packed(lines, DISCORD_LIMIT) }
  })
  const heading = `*${literal(reader.words(spanText(reader, { from: span.from, to: span.to })))}*`
  const names = players.flatMap(({ characters }) => characters).map((id) => `${literal(reader.words(named(id)))}:`)
  const call =
    'What will you do next? Answer after your name, on one line, with what, how many or how long, and for whom.'
  return {
    players: players.flatMap(({ name, texts }) => numbered(name, texts)),
    table: numbered('the table', packed([heading, ...players.flatMap(({ texts }) => texts)], DISCORD_LIMIT)),
    call: numbered('the next orders', packed([call, ...names], DISCORD_LIMIT)),
  }
}
