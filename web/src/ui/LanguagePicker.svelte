<!-- This device's language. Each is named in itself, so that someone who cannot read the present one finds theirs. -->
<script lang="ts">
  import Translate from '~icons/ph/translate-bold';
  import { change } from '../storage/settings.svelte';
  import { LANGUAGES } from '../words/files';
  import { language, useLanguage } from '../words/language.svelte';
  import { t } from '../words/message';
  import { attempt } from './toast.svelte';

  /** With `compact`, a phone shows only its icon. */
  const { compact = false }: { compact?: boolean } = $props();

  async function choose(select: HTMLSelectElement): Promise<void> {
    const tag = select.value;
    await attempt(() => useLanguage(tag));
    if (language.tag === tag) change({ language: tag });
    select.value = language.tag;
  }
</script>

<label class={{ compact }}>
  <Translate aria-hidden="true" />
  <select
    class="button"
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
    position: relative;
    display: inline-grid;
    flex: none;
    align-items: center;
  }
  label > :global(svg) {
    position: absolute;
    left: 11px;
    z-index: 1;
    width: 22px;
    height: 22px;
    pointer-events: none;
  }
  select {
    padding-left: 40px;
    appearance: none;
    text-align: left;
    cursor: pointer;
  }
  option {
    color: var(--ink);
    background: var(--paper);
  }
  @media (max-width: 639px) {
    .compact select {
      width: 44px;
      padding: 0 0 0 42px;
    }
  }
</style>
