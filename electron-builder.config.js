// A deb must name a home page. On GitHub that is the repository; elsewhere, a name reserved for examples.
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env
const homepage = GITHUB_REPOSITORY ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}` : 'https://guildwright.example'

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'app.guildwright.desktop',
  extraMetadata: { homepage, desktopName: 'guildwright.desktop' },
  directories: { output: 'dist', buildResources: 'resources/icons' },
  // Everything is bundled. The launcher and the service worker belong to the browser edition.
  files: ['out', '!out/.stamp', '!out/main/launcher.cjs', '!out/renderer/service-worker.js', '!node_modules'],
  extraResources: ['NOTICE*', { from: 'resources/licences', to: 'licences' }],
  npmRebuild: false,
  publish: null,
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    // Flipping a fuse breaks the signature, without which Apple silicon kills the app.
    resetAdHocDarwinSignature: true,
  },
  fileAssociations: [
    {
      ext: 'guildwright',
      name: 'Guildwright campaign',
      description: 'Guildwright campaign',
      mimeType: 'application/x-guildwright',
    },
  ],
  win: { target: 'nsis' },
  // NSIS registers a file type only in an install for all users.
  nsis: { perMachine: true, oneClick: false, allowToChangeInstallationDirectory: true },
  // With fuses flipped the app must be signed, if only ad hoc; and that signature rules out the hardened runtime.
  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    category: 'public.app-category.role-playing-games',
    identity: '-',
    hardenedRuntime: false,
  },
  linux: {
    target: ['deb', 'AppImage'],
    category: 'Game',
    maintainer: 'Guildwright maintainers',
    syncDesktopName: true,
  },
}
