<!-- The numbers that belong to no card. -->
<script lang="ts">
  import Field from '../../../desk/Field.svelte';
  import Paper from '../../../desk/Paper.svelte';
  import Stepper from '../../../desk/Stepper.svelte';
  import Icon from '../Icon.svelte';
  import { KEYS, getOzDraft } from './edition';

  const draft = getOzDraft();
  const { edition } = $derived(draft);

  const NUMBERS = [
    { key: 'wilds', label: 'Wild cards', icon: 'wild' },
    { key: 'magic_supply', label: 'Magic tokens', icon: 'magic' },
    { key: 'track_end', label: 'Track spaces', icon: 'wizard' },
  ] as const;
</script>

<Paper least="13rem">
  {#each NUMBERS as { key, label, icon } (key)}
    <Field {label} path={key} mark={[{ owner: edition, keys: KEYS.edition }, key]} value={edition[key]}>
      <div><Icon name={icon} /><Stepper {label} bind:value={edition[key]} /></div>
    </Field>
  {/each}
</Paper>

<style>
  div {
    --icon: 42px;
    display: flex;
    align-items: center;
    gap: 8px;
  }
</style>
