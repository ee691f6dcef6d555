import type { BrowserContext, Page } from '@playwright/test'
import type * as Electron from 'electron'
import type { Screen } from './screen'

/** The part of `electron` that a journey may reach, in the double and in the real thing alike. */
export type MainProcess = Pick<typeof Electron, 'app' | 'BrowserWindow' | 'dialog' | 'Menu' | 'shell'>

/** Runs a function in the main process. Like `page.evaluate`, it sees its argument and no outer variables. */
export type InMain = <Result, Argument>(
  run: (electron: MainProcess, argument: Argument) => Result,
  argument: Argument,
) => Promise<Result>

export interface Display {
  viewport: { width: number; height: number }
  colorScheme: 'light' | 'dark'
  deviceScaleFactor: number
  reducedMotion: 'reduce' | 'no-preference'
}

export interface SessionOptions {
  profile: string
  display: Display
  /** Called before the first page loads. */
  watch(context: BrowserContext, url: string): Promise<void>
}

/** One run of the app, from launch to exit. */
export interface Session {
  page: Page
  url: string
  /** Absent in the browser edition. */
  inMain?: InMain
  /** Only in real Electron, on Linux. */
  screen?: Screen
  /** From outside the app's page, which may write to the clipboard but never read it. */
  readClipboard(): Promise<string>
  /** Closes it as a GM would, with time for a last backup. */
  quit(): Promise<void>
  /** Ends it with SIGKILL. */
  kill(): Promise<void>
}

/** Starts sessions that all have one origin, and so one database. */
export interface Platform {
  start(options: SessionOptions): Promise<Session>
  /** Browser edition: stops its server, or starts it again on the same port. */
  setServing?(serving: boolean): Promise<void>
  dispose(): Promise<void>
}
