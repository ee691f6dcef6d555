// Plays the sample campaigns through the engine, and writes them to resources/.
import { writeFileSync } from 'node:fs'
import { fileTextOf } from '../src-shared/exchange/campaign-file'
import { SAMPLE_SCRIPTS } from './sample/index'

for (const [file, play] of Object.entries(SAMPLE_SCRIPTS)) {
  const sample = await play()
  writeFileSync(new URL(`../resources/${file}`, import.meta.url), await fileTextOf(sample))
  console.log(`${file} has ${sample.commits.length} entries.`)
}
