<!-- What a gathering will play with. Each change goes to the table at once, so that everyone sees it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, type Options } from '../api/http';
  import { knownBox } from '../games';
  import EditionPicker from '../lobby/EditionPicker.svelte';
  import { cardsOf, editionNamed } from '../lobby/editions';
  import type { AnyGame } from '../table/game';
  import { PACES } from '../ui/bots';
  import Dialog from '../ui/Dialog.svelte';
  import Segments from '../ui/Segments.svelte';
  import Switch from '../ui/Switch.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import type { WaitingTable } from './waiting.svelte';

  const { table, game, onclose }: { table: WaitingTable; game: AnyGame; onclose: () => void } = $props();
  const { id, catalog, room, controls: token } = $derived(table);

  /** What the controls say while changes are on their way. Those are sent one after another, so that the last stands. */
  let ahead = $state.raw<{ options?: Options; hints?: boolean; pace?: number; edition?: string }>({});
  let sending = Promise.resolve();
  function change(changes: typeof ahead, send: () => Promise<unknown>): void {
    ahead = { ...ahead, ...changes };
    const sent = (sending = sending.then(() => attempt(send)));
    void sent.then(() => sent === sending && (ahead = {}));
  }

  let edition = $state(untrack(() => editionNamed(catalog)));
  const shown = $derived({ options: room.options, hints: room.hints, pace: room.pace, edition, ...ahead });
  const playing = $derived(room.seats.filter(({ open }) => !open));

  async function useCards(chosen: string): Promise<void> {
    const cards = await cardsOf(room.game, chosen);
    const options = knownBox(room.game).options.fit(cards.catalog, room.options);
    await api.rules(id, token, { edition: cards.edition ?? null, options });
    edition = chosen;
  }
</script>

<Dialog title={t.waiting_options_title()} {onclose}>
  <div class="panel">
    <game.Options
      {catalog}
      cast={playing.map(({ character }) => character)}
      options={shown.options}
      onchange={(options) => change({ options }, () => api.rules(id, token, { options }))}
    />
    {#if playing.some(({ bot }) => bot)}
      <div>
        <b>{t.waiting_options_pace()}</b>
        <Segments
          label={t.waiting_options_pace()}
          options={PACES}
          value={shown.pace}
          onchange={(pace) => change({ pace }, () => api.pace(id, token, pace))}
        />
      </div>
    {/if}
    <Switch
      label={t.waiting_options_hints()}
      checked={shown.hints}
      onchange={(hints) => change({ hints }, () => api.rules(id, token, { hints }))}
    />
    <EditionPicker
      game={room.game}
      chosen={shown.edition}
      onchange={(edition) => change({ edition }, () => useCards(edition))}
    />
  </div>
  <button class="button primary large" onclick={onclose}>{t.waiting_options_done()}</button>
</Dialog>

<style>
  .panel,
  .panel > :global(div) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .panel {
    --heading: var(--gold);
    gap: 14px;
    margin-inline: -8px;
    padding: 10px 8px;
    color: var(--light);
  }
</style>
