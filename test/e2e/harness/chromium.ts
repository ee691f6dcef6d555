import { execFileSync } from 'node:child_process'
import { basename, dirname } from 'node:path'
import { chromium, type BrowserContext, type Page } from '@playwright/test'
import { findOrInstallChromium } from './find-chromium'
import type { SessionOptions } from './session'

/** This list replaces Playwright's. The address bar's pop-ups alone are a third of the work of a launch. */
const UNWANTED_FEATURES = [
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'PreloadTopChromeWebUI', 'LensOverlay'],
  ...['AimEnabled', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch'],
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'PaintHolding'],
]

const SWITCHES = [
  `--disable-features=${UNWANTED_FEATURES.join()}`,
  '--disable-gpu',
  '--disable-quic',
  // Whatever a page or the browser tries, no name but loopback resolves.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
]

export async function launchChromium({ profile, display }: SessionOptions, serviceWorker = false) {
  const context = await chromium.launchPersistentContext(dirname(profile), {
    executablePath: findOrInstallChromium(),
    // As in Electron, the databases lie in the app's own data folder.
    args: [...SWITCHES, `--profile-directory=${basename(profile)}`],
    ...display,
    locale: 'en-GB',
    permissions: ['clipboard-write'],
    serviceWorkers: serviceWorker ? 'allow' : 'block',
  })
  const page: Page = context.pages()[0] ?? (await context.newPage())
  return { context, page, kill: await killerOf(context), readClipboard: () => pasted(context) }
}

async function pasted(context: BrowserContext): Promise<string> {
  const page = await context.newPage()
  await page.setContent('<textarea></textarea>')
  const field = page.locator('textarea')
  await field.press('ControlOrMeta+v')
  return field.inputValue().finally(() => page.close())
}

/** The process is looked up beforehand, so that the kill lands at the moment that it is asked for. */
async function killerOf(context: BrowserContext): Promise<() => Promise<void>> {
  const devtools = await context.browser()?.newBrowserCDPSession()
  const processes = await devtools?.send('SystemInfo.getProcessInfo')
  const pid = processes?.processInfo.find(({ type }) => type === 'browser')?.id
  if (!pid) throw new Error('Chromium did not give its process id.')
  return () => killTree(pid, context)
}

/** Playwright starts a browser as the leader of its own process group. */
export async function killTree(pid: number, context: BrowserContext): Promise<void> {
  const closed = context.waitForEvent('close')
  if (process.platform === 'win32') execFileSync('taskkill', ['/pid', String(pid), '/t', '/f'])
  else process.kill(-pid, 'SIGKILL')
  await closed
}
