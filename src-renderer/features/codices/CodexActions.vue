<script setup lang="ts">
import { computed } from 'vue'
import type { Codex } from '@shared/rules/model/codex'
import ActionButton from '@/components/ActionButton.vue'
import ActionMenu from '@/components/ActionMenu.vue'
import { openDialog } from '@/composables/dialogs'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { copyCodex } from './open'

const { codex } = defineProps<{ codex: Codex }>()
const campaign = useCampaign()

const entry = (label: string, offered: unknown, onSelect: () => unknown) => (offered ? [{ label, onSelect }] : [])
const passTo = (how: 'lend' | 'give' | 'steal') => () => openDialog(import('./PassDialog.vue'), { codex, how })
const pass = (how: 'return' | 'lose') => () => act({ type: 'codex.pass', id: codex.id, how })
const cipher = (ciphered: boolean) => () => act({ type: 'codex.cipher', id: codex.id, ciphered })

const handing = computed(() => [
  ...entry('Return to its owner', codex.parted, pass('return')),
  ...entry('Lend…', !codex.parted || codex.parted === 'lent', passTo('lend')),
  ...entry('Give or trade…', true, passTo('give')),
  ...entry('Mark as stolen…', true, passTo('steal')),
  ...entry('Mark as lost', codex.parted !== 'lost', pass('lose')),
])
const guarding = computed(() => [
  ...entry('Encipher', !codex.cipher, cipher(true)),
  ...entry('Decipher…', codex.cipher, () => openDialog(import('./DecipherDialog.vue'), { codex })),
  ...entry('Remove the cipher', codex.cipher, cipher(false)),
  ...entry('Trap or curse…', !campaign.playersWatching, () => openDialog(import('./WardDialog.vue'), { codex })),
])
const edit = () => openDialog(import('./CodexDialog.vue'), { codex })
</script>

<template>
  <ActionMenu label="Transfer" :items="handing" />
  <ActionMenu label="Protect" :items="guarding" />
  <ActionButton label="Copy" icon="i-lucide-copy" color="neutral" variant="outline" @click="copyCodex(codex)" />
  <ActionButton label="Edit" icon="i-lucide-pencil" color="neutral" variant="outline" @click="edit" />
</template>
