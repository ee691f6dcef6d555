import { readCampaignFile } from '@shared/exchange/campaign-file'

export { fileTextOf as fileText } from '@shared/exchange/campaign-file'

/** A file that arrives in small chunks, cut in the middle of lines and letters. */
export function openedFile(text, name = 'test.guildwright') {
  const bytes = typeof text === 'string' ? new TextEncoder().encode(text) : text
  return {
    name,
    size: bytes.length,
    async *chunks() {
      for (let at = 0; at < bytes.length; at += 997) yield bytes.subarray(at, at + 997)
    },
  }
}

export async function readText(text, lastCommit) {
  const parts = []
  return {
    state: await readCampaignFile(openedFile(text).chunks(), (part) => void parts.push(part), lastCommit),
    parts,
  }
}
