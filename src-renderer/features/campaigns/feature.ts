import { until } from '@vueuse/core'
import { host } from '@/host'
import { router } from '@/router'
import type { Feature } from '../feature'
import { importFile, importFromPicker } from './importing'
import { exportOpenCampaign, newCampaign } from './open'

export default {
  routes: [
    {
      path: '/campaigns',
      component: () => import('./CampaignsPage.vue'),
      meta: { standalone: true, guide: 'guide/first-steps' },
    },
  ],
  actions: [
    { label: 'All campaigns', icon: 'i-lucide-library', run: () => router.push('/campaigns') },
    { label: 'New campaign', icon: 'i-lucide-book-plus', run: newCampaign },
    { label: 'Export this campaign', icon: 'i-lucide-download', run: exportOpenCampaign },
    { label: 'Import a campaign', icon: 'i-lucide-upload', run: importFromPicker },
  ],
  start() {
    host.onFileOpened(async (file) => {
      await router.isReady()
      // The file may be a copy of a campaign that is being upgraded, which cannot be recognised until that is done.
      await until(() => router.currentRoute.value.path).not.toBe('/upgrade')
      await importFile(file)
    })
  },
} satisfies Feature
