<!-- Each character's allowance. -->
<script lang="ts">
  import FieldError from '../../../editor-kit/FieldError.svelte';
  import Field from '../../../editor-kit/Field.svelte';
  import FieldGrid from '../../../editor-kit/FieldGrid.svelte';
  import NumberInput from '../../../editor-kit/NumberInput.svelte';
  import Portrait from '../../../ui/Portrait.svelte';
  import { look } from '../art';
  import { getGoldenTicketDraft } from './edition';

  const draft = getGoldenTicketDraft();
  const { edition, catalog } = $derived(draft);
</script>

<FieldError path="allowance" />
<FieldGrid>
  {#each catalog.characters as { id, name } (id)}
    <div>
      <Portrait look={look(id)} />
      <Field label="{name}’s dollars" path="allowance.{id}">
        <NumberInput
          label="{name}’s allowance"
          bind:value={() => edition.allowance[id] ?? 0, (dollars) => (edition.allowance[id] = dollars)}
        />
      </Field>
    </div>
  {/each}
</FieldGrid>

<style>
  div {
    --size: 72px;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 8px;
  }
</style>
