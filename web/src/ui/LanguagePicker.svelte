<!-- This device's language. Each is named in itself, so that someone who cannot read the present one finds theirs. -->
<script lang="ts">
  import Translate from '~icons/ph/translate-bold';
  import { change } from '../storage/settings.svelte';
  import { LANGUAGES } from '../words/files';
  import { language, useLanguage } from '../words/language.svelte';
  import { t } from '../words/message';
  import { attempt } from './toast.svelte';

  async function choose(select: HTMLSelectElement): Promise<void> {
    const tag = select.value;
    await attempt(() => useLanguage(tag));
    if (language.tag === tag) change({ language: tag });
    select.value = language.tag;
  }
</script>

<label>
  <Translate aria-hidden="true" />
  <select
    data-language
    translate="no"
    aria-label={t.language_label()}
    value={language.tag}
    onchange={({ currentTarget }) => choose(currentTarget)}
  >
    {#each Object.entries(LANGUAGES) as [tag, { name }] (tag)}<option value={tag} lang={tag}>{name}</option>{/each}
  </select>
</label>

<style>
  label {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
  }
</style>
