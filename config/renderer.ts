import { resolve } from 'node:path'
import ui from '@nuxt/ui/vite'
import vue from '@vitejs/plugin-vue'
import type { UserConfig } from 'vite'
import { alias } from './aliases.ts'
import { theme } from './theme.ts'

/** One build of the renderer serves both editions. */
export const renderer: UserConfig = {
  root: resolve('src-renderer'),
  resolve: { alias },
  plugins: [
    vue(),
    ui({
      root: process.cwd(),
      ui: theme,
      dts: false,
      autoImport: false,
      components: { dirs: [] },
      icon: { clientBundle: { scan: { globInclude: ['src-{renderer,shared}/**/*.{vue,ts}'] } } },
    }),
  ],
  worker: { format: 'es' },
  build: {
    // The browser edition runs on more than Electron's own Chromium.
    target: 'es2023',
    minify: true,
    // The CSP lets no font, script or fetched file be a data: URL.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1600,
    rolldownOptions: { input: resolve('src-renderer/index.html') },
  },
}
