<!-- The numbers that belong to no card. -->
<script lang="ts">
  import Field from '../../../editor-kit/Field.svelte';
  import FieldGrid from '../../../editor-kit/FieldGrid.svelte';
  import NumberInput from '../../../editor-kit/NumberInput.svelte';
  import Icon from '../Icon.svelte';
  import { getWickedDraft } from './edition';

  const draft = getWickedDraft();
  const { edition } = $derived(draft);

  const NUMBERS = [
    { key: 'wilds', label: 'Wild cards', icon: 'wild' },
    { key: 'magic_supply', label: 'Magic tokens', icon: 'magic' },
    { key: 'track_end', label: 'Track spaces', icon: 'wizard' },
  ] as const;
</script>

<FieldGrid minWidth="13rem">
  {#each NUMBERS as { key, label, icon } (key)}
    <Field {label} path={key}>
      <div><Icon name={icon} /><NumberInput {label} bind:value={edition[key]} /></div>
    </Field>
  {/each}
</FieldGrid>

<style>
  div {
    --icon: 42px;
    display: flex;
    align-items: center;
    gap: 8px;
  }
</style>
