<script setup lang="ts">
import { ref } from 'vue'
import { messageOf } from '@/composables/notices'
import { pictureFrom } from '@/composables/picture'
import { host } from '@/host'
import RecordPicture from '../RecordPicture.vue'
import { useTouch } from './form-state'
import FormField from './FormField.vue'

/** A stored picture's id, or a new picture itself, which the command that saves the record stores. */
const picture = defineModel<string | null>()
const { label = 'Picture' } = defineProps<{ name: string; label?: string }>()
const fault = ref<string>()
const touch = useTouch()

function set(value: string | null) {
  picture.value = value
  touch()
}

async function choose() {
  fault.value = undefined
  try {
    const file = await host.openFile('image')
    if (file) set(await pictureFrom(file))
  } catch (error) {
    fault.value = messageOf(error)
  }
}
</script>

<template>
  <FormField :label :name :error="fault" help="A file of up to 20 MB. A small copy is kept in the campaign." wide>
    <div class="flex flex-wrap items-center gap-2">
      <RecordPicture :picture alt="The chosen picture" class="size-20 rounded-md bg-elevated object-contain" />
      <UButton
        :label="picture ? 'Choose another picture' : 'Choose a picture'"
        icon="i-lucide-image"
        color="neutral"
        variant="outline"
        @click="void choose()"
      />
      <UButton v-if="picture" label="Remove the picture" color="neutral" variant="ghost" @click="set(null)" />
    </div>
  </FormField>
</template>
