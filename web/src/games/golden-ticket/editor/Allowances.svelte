<!-- Each character's allowance. -->
<script lang="ts">
  import Fault from '../../../desk/Fault.svelte';
  import Field from '../../../desk/Field.svelte';
  import Paper from '../../../desk/Paper.svelte';
  import Stepper from '../../../desk/Stepper.svelte';
  import Portrait from '../../../ui/Portrait.svelte';
  import { look } from '../art';
  import { checklistOf, getTownDraft } from './edition';

  const draft = getTownDraft();
  const { edition, catalog } = $derived(draft);
  const list = $derived(checklistOf(edition, catalog));
</script>

<Fault path="allowance" />
<Paper least="18rem">
  {#each catalog.characters as { id, name } (id)}
    {const path = $derived(`allowance.${id}`)}
    <div>
      <Portrait look={look(id)} />
      <Field label="{name}’s dollars" {path} mark={[list, path]} value={edition.allowance[id]}>
        <Stepper
          label="{name}’s allowance"
          bind:value={() => edition.allowance[id] ?? 0, (dollars) => (edition.allowance[id] = dollars)}
        />
      </Field>
    </div>
  {/each}
</Paper>

<style>
  div {
    --size: 72px;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 8px;
  }
</style>
