// Takes the manual's screenshot from the sample campaign.
import { launchApp } from './harness/app'
import prepare from './harness/prepare'

prepare()
const app = await launchApp({ viewport: { width: 1280, height: 960 } })
try {
  const { page } = app
  await page.getByRole('button', { name: '5e open table' }).click()
  await page.getByText('Likely to end').first().waitFor()
  await page.screenshot({ path: 'docs/images/guild-hall.png', animations: 'disabled' })
} finally {
  await app.close()
}
