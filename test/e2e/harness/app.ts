import { mkdirSync, mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Page } from '@playwright/test'
import { browserPlatform, type BrowserOptions } from './browser-platform'
import { doublePlatform } from './double-platform'
import { electronPlatform } from './electron-platform'
import { browserDialogs, desktopDialogs, finishedFiles, type FileDialogs, type Trigger } from './file-dialogs'
import {
  answerDialog,
  answerMessage,
  clickMenu,
  discardTypedWork,
  menuEntry,
  printedText,
  shownInFolder,
  startSecondInstance,
} from './native'
import { readPdf, type Pdf } from './pdf'
import { watchForProblems } from './problems'
import type { Screen } from './screen'
import type { Display, InMain, Platform, Session } from './session'

export type Edition = 'browser' | 'desktop'

export interface AppOptions extends Partial<Display>, BrowserOptions {
  edition?: Edition
  /** Runs the desktop edition in Electron itself, not over the double. */
  realElectron?: boolean
  /** Where saved files go. By default they are deleted with the app's profile. */
  outputFolder?: string
}

const removeTree = (path: string) => rm(path, { recursive: true, force: true, maxRetries: 5 })

/** The running app, as a GM can handle it. It needs no test runner: see `launchApp`. */
export class App {
  /** Every page error, console error, CSP violation and outside request so far. */
  readonly problems: string[] = []
  readonly #scratch = mkdtempSync(join(tmpdir(), 'guildwright-'))
  readonly #expected: RegExp[] = []
  #profile = this.#newFolder(this.#scratch, 'profile')
  #platform: Platform | undefined
  #running: Session | undefined

  constructor(readonly options: AppOptions) {}

  /** A new page after each restart, so do not hold on to it across one. */
  get page(): Page {
    return this.#session.page
  }

  get url(): string {
    return this.#session.url
  }

  /** The app's data folder, which holds its databases too. */
  get dataFolder(): string {
    return this.#profile
  }

  /** Where backups are kept until the GM chooses another folder. */
  get backupsFolder(): string {
    return join(this.#profile, 'Backups')
  }

  /** Lets a journey cause a problem on purpose. */
  allow(problem: RegExp): void {
    this.#expected.push(problem)
  }

  async start(): Promise<void> {
    const { viewport = { width: 1280, height: 800 }, colorScheme = 'light', deviceScaleFactor = 1 } = this.options
    const { reducedMotion = 'reduce' } = this.options
    this.#platform ??= await this.#choosePlatform()
    this.#running = await this.#platform.start({
      profile: this.#profile,
      display: { viewport, colorScheme, deviceScaleFactor, reducedMotion },
      watch: (context, url) => watchForProblems(context, url, this.#report),
    })
  }

  /** Quits, and launches again on the same profile. */
  async restart(whileClosed?: () => unknown): Promise<void> {
    await this.#end('quit')
    await whileClosed?.()
    await this.start()
  }

  /** Ends the browser with SIGKILL, and launches again on the same profile. */
  async kill(): Promise<void> {
    await this.#end('kill')
    await this.start()
  }

  /** Launches again as on another machine: no database, settings or backups. */
  freshProfile(): Promise<void> {
    return this.restart(() => (this.#profile = this.#newFolder(this.#scratch, 'profile')))
  }

  /** Launches again with IndexedDB gone, as after Chromium finds it corrupt. Backups and settings stay. */
  async wipeDatabase(how: 'quit' | 'kill' = 'quit'): Promise<void> {
    await this.#end(how)
    await removeTree(join(this.#profile, 'IndexedDB'))
    await this.start()
  }

  async newTab(): Promise<Page> {
    if (this.#session.inMain) throw new Error("The desktop app has no tabs. Use edition: 'browser'.")
    const tab = await this.page.context().newPage()
    await tab.goto(this.url)
    return tab
  }

  /** Browser edition: leaves the page with no server. */
  async stopServer(): Promise<void> {
    await this.#platform?.setServing?.(false)
  }

  async startServer(): Promise<void> {
    await this.#platform?.setServing?.(true)
  }

  clipboard(): Promise<string> {
    return this.#session.readClipboard()
  }

  /** The path of the file that the trigger saves. */
  savedFile(trigger: Trigger): Promise<string> {
    return this.#dialogs.save(this.#outputFolder(), trigger)
  }

  /** Picks the file in the dialog that the trigger opens. */
  chooseFile(path: string, trigger: Trigger): Promise<void> {
    return this.#dialogs.open(resolve(path), trigger)
  }

  /** The PDF that the trigger saves or, in the browser edition, prints. */
  async pdf(trigger: Trigger): Promise<Pdf> {
    return readPdf(await this.#dialogs.print(this.#outputFolder(), trigger))
  }

  /** Desktop: the text that the trigger sends to the print dialog. With `failure`, there is no printer. */
  printed(trigger: Trigger, failure = ''): Promise<string> {
    return printedText(this.inMain, trigger, failure)
  }

  /** Desktop: the PDFs that the trigger saves in one folder, in order of name. */
  async pdfs(count: number, trigger: Trigger): Promise<Pdf[]> {
    const folder = this.#outputFolder()
    await this.answerDialog(folder, trigger)
    return Promise.all((await finishedFiles(folder, count)).sort().map(readPdf))
  }

  /** Desktop: gives any file or folder dialog this path, or cancels it with null. Gives the dialog's options. */
  answerDialog(path: string | null, trigger: Trigger) {
    return answerDialog(this.inMain, { path }, trigger)
  }

  /** Desktop: clicks an item of the native menu, such as `Export Campaign`. */
  menu(label: string): Promise<void> {
    return clickMenu(this.inMain, label)
  }

  /** Desktop: how an item of the native menu looks, or undefined if there is none. */
  menuEntry(label: string) {
    return menuEntry(this.inMain, label)
  }

  /** Desktop: presses a button in the message box that the trigger opens, and gives what the box said. */
  answerMessage(button: string, trigger: Trigger) {
    return answerMessage(this.inMain, button, trigger)
  }

  /** Desktop: the path that the trigger has the file manager show. */
  shownInFolder(trigger: Trigger): Promise<string> {
    return shownInFolder(this.inMain, trigger)
  }

  /** Real Electron on Linux: for real keys and clicks. */
  get screen(): Screen {
    const { screen } = this.#session
    if (!screen) throw new Error('Real keys need real Electron, with Xvfb, openbox and xdotool.')
    return screen
  }

  /** Desktop: opens a file as a double click on it does. */
  openFromOutside(path: string): Promise<void> {
    return startSecondInstance(this.inMain, resolve(path))
  }

  get inMain(): InMain {
    const { inMain } = this.#session
    if (!inMain) throw new Error("Only the desktop app has a main process. Use edition: 'desktop'.")
    return inMain
  }

  /** Ends the app and deletes its profiles. */
  async close(): Promise<void> {
    await this.#end('quit')
    await this.#platform?.dispose()
    await removeTree(this.#scratch)
  }

  get #session(): Session {
    if (!this.#running) throw new Error('The app is not running.')
    return this.#running
  }

  get #dialogs(): FileDialogs {
    const { inMain, page } = this.#session
    return inMain ? desktopDialogs(inMain) : browserDialogs(page)
  }

  readonly #report = (problem: string) => {
    if (!this.#expected.some((pattern) => pattern.test(problem))) this.problems.push(problem)
  }

  async #choosePlatform(): Promise<Platform> {
    const { edition, realElectron } = this.options
    if (edition !== 'desktop') return browserPlatform(this.options)
    return realElectron ? electronPlatform() : doublePlatform(this.#report)
  }

  async #end(how: 'quit' | 'kill'): Promise<void> {
    const session = this.#running
    this.#running = undefined
    // The journey may have closed the app itself.
    if (how === 'quit' && session?.inMain) await discardTypedWork(session.inMain).catch(() => undefined)
    await session?.[how]()
  }

  #outputFolder(): string {
    return this.#newFolder(this.options.outputFolder ?? this.#scratch, 'saved')
  }

  #newFolder(parent: string, prefix: string): string {
    mkdirSync(parent, { recursive: true })
    return mkdtempSync(join(parent, `${prefix}-`))
  }
}

/** Opens the built app on an empty profile. The caller closes it. */
export async function launchApp(options: AppOptions = {}): Promise<App> {
  const app = new App(options)
  try {
    await app.start()
    return app
  } catch (error) {
    await app.close()
    throw new Error(['The app did not start.', ...app.problems].join('\n'), { cause: error })
  }
}
