import { createReadStream, statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { TextDecoder } from '@exodus/bytes/encoding-lite.js'
import { Refused } from '../src-shared/core/refused'
import { readCampaignFile } from '../src-shared/exchange/campaign-file'
import { textOf } from '../src-shared/exchange/import/source'
import { summariseOrders } from '../src-shared/exchange/order-summary'
import { summariseFile } from '../src-shared/exchange/import/summary'

// Some releases of Node take Windows-1252 for ISO 8859-1, and so lose its curly quotes. The app's Chromium does not.
Object.assign(globalThis, { TextDecoder })

const [given, flag, campaign, ...others] = process.argv.slice(2)
if (!given || others.length > 0 || (flag !== undefined && (flag !== '--into' || !campaign))) {
  console.error('Usage: npm run read -- FILE\n       npm run read -- ORDERS.txt --into CAMPAIGN.guildwright')
  process.exit(2)
}

const CAUSES: Record<string, string> = { ENOENT: 'There is no such file.', EACCES: 'You may not read it.' }

/** The file that a refusal is about. */
let inHand = given

function open(name: string) {
  inHand = name
  // npm runs scripts from the project's folder, and keeps the caller's in INIT_CWD.
  const path = resolve(process.env.INIT_CWD ?? '', name)
  const found = statSync(path)
  if (!found.isFile()) throw new Refused('It is not a file.')
  return { name: basename(path), size: found.size, chunks: () => createReadStream(path) }
}

try {
  const state = campaign && (await readCampaignFile(open(campaign).chunks(), () => {}))
  const summary = await (state ? summariseOrders(state, await textOf(open(given))) : summariseFile(open(given)))
  console.log(JSON.stringify(summary, null, 2))
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException
  if (!(error instanceof Refused) && !code) throw error
  const cause = CAUSES[code ?? ''] ?? message
  console.log(JSON.stringify({ refused: cause }))
  console.error(`${inHand} was refused. ${cause}`)
  process.exitCode = 1
}
