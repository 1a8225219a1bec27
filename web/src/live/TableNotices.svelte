<!-- Acts on what happens around a game: seat changes, undos, a stand-in to relieve, and a rematch to follow. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../api/http';
  import { followRematch } from '../online/seats';
  import { nameOf } from '../table/model';
  import { attempt, say } from '../ui/toast.svelte';
  import EmoteBubbles from './EmoteBubbles.svelte';
  import type { LiveTable } from './live.svelte';

  const { table }: { table: LiveTable<unknown, unknown> } = $props();
  const latest = $derived(table.connection.latest ?? table.snapshot);
  const first = untrack(() => latest);

  $effect(() => {
    untrack(
      () => first.from_record && table.firstVisit && !table.lesson && say('This table began from a saved record.'),
    );
  });

  const notices = $derived(latest.notices.join('\n'));
  $effect(() => {
    if (notices !== first.notices.join('\n')) untrack(() => say(latest.notices.at(-1) ?? ''));
  });

  const undo = $derived(latest.undone_by === null || latest.version === first.version ? null : latest.version);
  $effect(() => {
    const seat = undo === null ? null : untrack(() => latest.undone_by);
    untrack(() => seat !== null && !table.local.includes(seat) && say(`${nameOf(table, seat)} took a move back.`));
  });

  // Someone who is looking at the table again wants their seat back.
  let visibilityState: DocumentVisibilityState = $state('visible');
  const stoodInFor = $derived(table.local.find((seat) => latest.seats[seat]?.standing_in && !latest.winners));
  $effect(() => {
    const seat = stoodInFor;
    if (seat === undefined || visibilityState !== 'visible' || !table.connection.connected) return;
    void attempt(() => api.reclaim(table.id, table.connection.token(seat), seat));
  });

  /** Time to see the result, for someone who was still unwrapping when the others asked. */
  const LINGER = 2500;
  const rematch = $derived(first.rematch === null && table.caughtUp ? latest.rematch : null);
  $effect(() => {
    const next = rematch;
    if (next === null) return;
    const timer = setTimeout(() => followRematch(table.id, next), LINGER);
    untrack(() => table.others && say('A rematch! Everyone is moving to the new table…'));
    return () => clearTimeout(timer);
  });
</script>

<svelte:document bind:visibilityState />
<EmoteBubbles emotes={table.emotes.shown} />
