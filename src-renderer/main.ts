import '@fontsource-variable/alegreya'
import '@fontsource-variable/source-sans-3'
import './style.css'
import ui from '@nuxt/ui/vue-plugin'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { messageOf } from './composables/notices'
import { FEATURES } from './features'
import { router } from './router'
import { openFirstCampaign } from './shell/address'
import { preloadWhenIdle } from './shell/preload'
import { useLibrary } from './stores/library'
import { startupFailure } from './shell/startup'

const app = createApp(App).use(createPinia()).use(ui)
for (const route of FEATURES.flatMap(({ routes }) => routes ?? [])) router.addRoute(route)

async function start() {
  await useLibrary().open()
  for (const feature of FEATURES) feature.start?.()
  await openFirstCampaign(router)
}

void start()
  .catch((error: unknown) => (startupFailure.value = messageOf(error)))
  .then(() => app.use(router).mount('#app'))
  .then(preloadWhenIdle)
