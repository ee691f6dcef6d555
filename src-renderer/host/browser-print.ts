import { safeName } from '@shared/file-names'
import type { PrintedDocument } from '@shared/host'

const FRAME_ID = 'print-frame'

/** Opens the print dialog on a document. Some browsers go on reading its frame, so that stays until the next. */
export async function print({ name, html }: PrintedDocument): Promise<void> {
  document.getElementById(FRAME_ID)?.remove()
  const frame = document.createElement('iframe')
  frame.id = FRAME_ID
  frame.sandbox.add('allow-same-origin', 'allow-modals')
  // Hidden, yet laid out: without a layout its fonts would not load.
  frame.style.cssText = 'position: fixed; width: 0; height: 0; border: 0; visibility: hidden'
  frame.srcdoc = html
  await new Promise((loaded) => {
    frame.onload = loaded
    document.body.append(frame)
  })
  frame.contentDocument?.documentElement.getBoundingClientRect()
  await frame.contentDocument?.fonts.ready

  // "Save as PDF" names the file after the outer page.
  const { title } = document
  document.title = safeName(name)
  try {
    frame.contentWindow?.print()
  } finally {
    document.title = title
  }
}
