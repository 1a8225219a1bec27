<!-- Names whatever sets a table apart from the usual game: its options, and its cards. -->
<script lang="ts">
  import { titleAtTable } from '../api/edition';
  import type { Catalog, Snapshot, Waiting } from '../api/wire';
  import { knownBox } from '../games';
  import { t } from '../words/message';

  const { catalog, snapshot }: { catalog: Catalog<unknown>; snapshot: Snapshot<unknown> | Waiting } = $props();

  const cast = $derived(snapshot.seats.flatMap(({ character, open }) => (open ? [] : character)));
  const edition = $derived(catalog.edition.trim());
  const played = $derived([
    ...knownBox(catalog.game).options.words(catalog, snapshot.options, cast),
    ...(snapshot.hints ? [] : [t.this_game_no_hints()]),
    ...(catalog.built_in
      ? []
      : [
          edition
            ? t.this_game_edition({ name: titleAtTable(catalog, knownBox(catalog.game)) })
            : t.this_game_untitled(),
        ]),
  ]);
</script>

{#if played.length > 0}<p><b>{t.this_game_label()}</b> {played.join(' · ')}</p>{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
