import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import { isDraftName } from '../../../src-main/services/atomic-file'
import { answerDialog } from './native'
import type { InMain } from './session'

/** Whatever sets the thing off: usually a click. */
export type Trigger = () => Promise<unknown>

/** A GM's part in saving and opening files. What is saved lands in the given, empty folder. */
export interface FileDialogs {
  save(folder: string, trigger: Trigger): Promise<string>
  print(folder: string, trigger: Trigger): Promise<string>
  open(path: string, trigger: Trigger): Promise<void>
}

/** The test's own timeout is the limit: an export may be very large. */
const patiently = { timeout: 600_000, intervals: [20] }

/** Files are renamed into place, so one that can be seen is whole. */
export async function finishedFiles(folder: string, count: number): Promise<string[]> {
  const names = () => readdirSync(folder).filter((name) => !isDraftName(name))
  await expect.poll(() => names().length, { ...patiently, message: 'files saved' }).toBeGreaterThanOrEqual(count)
  return names().map((name) => join(folder, name))
}

export function desktopDialogs(inMain: InMain): FileDialogs {
  async function save(folder: string, trigger: Trigger) {
    await answerDialog(inMain, { saveIn: folder }, trigger)
    const [path] = await finishedFiles(folder, 1)
    return path as string
  }
  return { save, print: save, open: async (path, trigger) => void (await answerDialog(inMain, { path }, trigger)) }
}

export function browserDialogs(page: Page): FileDialogs {
  return {
    async save(folder, trigger) {
      const [download] = await Promise.all([page.waitForEvent('download', patiently), trigger()])
      const path = join(folder, download.suggestedFilename())
      await download.saveAs(path)
      return path
    },
    async open(path, trigger) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), trigger()])
      await chooser.setFiles(path)
    },
    async print(folder, trigger) {
      const { title, html } = await printedBy(page, trigger)
      return printAsPdf(page, html, join(folder, `${title}.pdf`))
    },
  }
}

async function printedBy(page: Page, trigger: Trigger) {
  const watcher = await page.evaluateHandle(watchForPrint)
  await trigger()
  return watcher.evaluate(({ printed }) => printed)
}

/** Runs in the page. A headless browser has no print dialog, so this catches what a frame is asked to print. */
function watchForPrint() {
  const printed = new Promise<{ title: string; html: string }>((resolve) => {
    const intercept = ({ target: frame }: Event) => {
      if (!(frame instanceof HTMLIFrameElement) || !frame.sandbox.contains('allow-modals')) return
      document.removeEventListener('load', intercept, true)
      Object.assign(frame.contentWindow ?? {}, { print: () => resolve({ title: document.title, html: frame.srcdoc }) })
    }
    document.addEventListener('load', intercept, true)
  })
  return { printed }
}

/** Does what "Save as PDF" does, on the app's origin so that its fonts load. */
async function printAsPdf(appPage: Page, html: string, path: string): Promise<string> {
  const page = await appPage.context().newPage()
  const url = new URL('printing', appPage.url()).href
  await page.route(url, (route) => route.fulfill({ body: html, contentType: 'text/html; charset=utf-8' }))
  await page.goto(url)
  await page.evaluate(() => document.fonts.ready.then(() => true))
  await page.pdf({ path, printBackground: true, preferCSSPageSize: true, tagged: true, outline: true })
  await page.close()
  return path
}
