<!-- The bars and the tickets, for each number of players. -->
<script lang="ts">
  import FieldError from '../../../editor-kit/FieldError.svelte';
  import Field from '../../../editor-kit/Field.svelte';
  import FieldGrid from '../../../editor-kit/FieldGrid.svelte';
  import NumberInput from '../../../editor-kit/NumberInput.svelte';
  import Icon from '../Icon.svelte';
  import { getGoldenTicketDraft } from './edition';

  const draft = getGoldenTicketDraft();
  const { edition } = $derived(draft);
</script>

<FieldError path="bars" />
<FieldGrid>
  {#each Object.entries(edition.bars) as [players, bars] (players)}
    <Field label="{players} players" path="bars.{players}">
      <div>
        <span><Icon name="bar" /> Plain bars</span>
        <span><Icon name="ticket" /> With a ticket</span>
        <NumberInput label="Plain bars for {players} players" bind:value={bars.blank} />
        <NumberInput label="Tickets for {players} players" bind:value={bars.tickets} />
      </div>
    </Field>
  {/each}
</FieldGrid>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 3px 10px;
  }
</style>
