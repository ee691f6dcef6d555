import { createRouter, createWebHashHistory, START_LOCATION } from 'vue-router'
import { showBusy } from '@/composables/busy'
import { leaveDialogs } from '@/composables/dialogs'
import { followAddress } from '@/shell/address'
import { useCampaign } from '@/stores/campaign'

/** Features add their routes to it at start-up. */
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [{ path: '/:unknown(.*)*', redirect: '/hall' }],
})

// A dialog belongs to the page that it was opened on.
router.beforeEach((to, from) => from === START_LOCATION || to.path === from.path || leaveDialogs())
router.beforeEach(async () => (await followAddress()) || '/campaigns')
router.beforeEach((to) => to.meta.standalone === true || useCampaign().ledger !== null || '/campaigns')

const undrawn: (() => void)[] = []
router.beforeEach(async (to, from) => {
  if (to.path !== from.path) undrawn.push(await showBusy())
})
const arrived = () => undrawn.splice(0).forEach((drawn) => drawn())
router.afterEach(arrived)
router.onError(arrived)
