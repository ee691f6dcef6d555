import { PICTURE_LIMITS } from '@shared/campaign/records'
import { Refused } from '@shared/core/refused'
import { fileTypes } from '@shared/file-names'
import type { OpenedFile } from '@shared/host'

const LARGEST_FILE = 20 * 1024 * 1024
/** Pixels on the longer side, tried in turn. The first prints a codex's cover or an item card at about 250 to the inch. */
const SIDES = [512, 360, 240, 120]

/** Draws the GM's picture afresh at a modest size, which also leaves behind its metadata and any script. */
export async function pictureFrom(
  file: OpenedFile,
  longest = PICTURE_LIMITS.length,
  type = 'image/webp',
): Promise<string> {
  if (file.size > LARGEST_FILE) throw new Refused('A picture can be 20 MB at most.')
  const chunks: BlobPart[] = []
  for await (const chunk of file.chunks()) chunks.push(chunk.slice())
  const image = new Image()
  image.src = URL.createObjectURL(new Blob(chunks, { type: /\.svg$/i.test(file.name) ? 'image/svg+xml' : '' }))
  try {
    await image.decode()
  } catch {
    throw new Refused(
      `“${file.name}” is not a picture that can be read. Try one of: ${fileTypes.image.extensions.join(', ')}.`,
    )
  } finally {
    URL.revokeObjectURL(image.src)
  }
  for (const side of SIDES) {
    const scale = side / Math.max(image.width, image.height, 1)
    const canvas = document.createElement('canvas')
    canvas.width = Math.max(1, Math.round(image.width * scale))
    canvas.height = Math.max(1, Math.round(image.height * scale))
    canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height)
    const picture = canvas.toDataURL(type)
    if (picture.length <= longest) return picture
  }
  throw new Refused('That picture has too much detail to keep.')
}
