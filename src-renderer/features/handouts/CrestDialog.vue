<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { armsSchema, EMBLEMS, LONGEST_PICTURE, TINCTURES } from '@shared/campaign/records'
import { CAMPAIGN, letterheadFor } from '@shared/handouts/model/letterhead'
import { crestUrl } from '@shared/handouts/render/crest'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { useEdit } from '@/composables/edit'
import { messageOf } from '@/composables/notices'
import { fixedOptions } from '@/composables/options'
import { pictureFrom } from '@/composables/picture'
import { host } from '@/host'
import { useCampaign } from '@/stores/campaign'

const { guild } = defineProps<{ guild: string | null }>()
const campaign = useCampaign()
const { name, arms: before } = letterheadFor(campaign.state, '', guild ?? CAMPAIGN)
const arms = reactive(armsSchema.strip().parse(before))
const url = computed(() => crestUrl(arms, name))
const fault = ref<string>()

async function choose() {
  fault.value = undefined
  try {
    const file = await host.openFile('image')
    if (file) arms.picture = await pictureFrom(file, LONGEST_PICTURE, 'image/png')
  } catch (error) {
    fault.value = messageOf(error)
  }
}

const submit = useEdit(() => ({ type: 'crest.set', guild, ...arms }))
</script>

<template>
  <FormDialog title="Crest" :description="`It heads the handouts of ${name}.`" :submit>
    <div class="row-span-2 grid place-items-center rounded-lg bg-[#f8f0dc] p-3">
      <img :src="url" alt="The crest" class="size-28 object-contain" />
    </div>
    <FormField label="Emblem" name="emblem"
      ><ChoiceInput v-model="arms.emblem" :options="fixedOptions(EMBLEMS)" :disabled="arms.picture !== null"
    /></FormField>
    <FormField label="Colour" name="tincture" help="Headings take it too."
      ><ChoiceInput v-model="arms.tincture" :options="fixedOptions(TINCTURES)"
    /></FormField>
    <FormField name="picture" :error="fault" wide>
      <div class="flex flex-wrap gap-2">
        <UButton
          label="Use my own picture"
          icon="i-lucide-image"
          color="neutral"
          variant="outline"
          @click="void choose()"
        />
        <UButton
          v-if="arms.picture"
          label="Use an emblem instead"
          color="neutral"
          variant="ghost"
          @click="void (arms.picture = null)"
        />
      </div>
    </FormField>
    <FormField label="Motto" name="motto" wide><UInput v-model="arms.motto" class="w-full" /></FormField>
  </FormDialog>
</template>
