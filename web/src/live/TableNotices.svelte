<!-- Acts on what happens around a game: seat changes, undos, a stand-in to relieve, and a rematch to follow. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../api/http';
  import type { Snapshot, Waiting } from '../api/wire';
  import { followRematch, followedUnasked, newest } from '../lobby/rematch';
  import { reports, survey } from '../lobby/survey';
  import { loadTable, noteHelp } from '../storage/tables';
  import { nameOf } from '../table/model';
  import { attempt, hush, say, toast } from '../ui/toast.svelte';
  import { m } from '../words/message';
  import EmoteBubbles from './EmoteBubbles.svelte';
  import type { LiveTable } from './live.svelte';

  const { table }: { table: LiveTable<unknown, unknown> } = $props();
  const latest = $derived(table.connection.latest ?? table.snapshot);
  const first = untrack(() => latest);

  $effect(() => {
    untrack(() => first.from_record && table.firstVisit && !table.lesson && say(m.table_from_record()));
  });

  const stoodIn = $derived(table.local.some((seat) => latest.seats[seat]?.standing_in));
  $effect(() => void (stoodIn && untrack(() => noteHelp(table.id, 'bot'))));

  const notices = $derived(JSON.stringify(latest.notices));
  $effect(() => {
    if (notices !== JSON.stringify(first.notices)) untrack(() => say(latest.notices.at(-1) ?? ''));
  });

  const undo = $derived(latest.undone_by === null || latest.version === first.version ? null : latest.version);
  $effect(() => {
    const seat = undo === null ? null : untrack(() => latest.undone_by);
    untrack(
      () => seat !== null && !table.local.includes(seat) && say(m.table_move_undone({ name: nameOf(table, seat) })),
    );
  });

  // A move that could not be sent fails for the reason that the banner gives already.
  $effect(() => {
    const { error } = table.connection;
    if (error && String(toast.text) === String(error)) hush();
  });

  // Someone who comes back to the table wants their seat back. A page that was simply left open says nothing of the kind.
  function cameBack({ seats, winners }: Snapshot<unknown> | Waiting): void {
    const { handedOver } = loadTable(table.id);
    for (const seat of table.local) {
      if (seats[seat]?.standing_in && !winners && !handedOver.includes(seat)) table.reclaim(seat);
    }
  }
  $effect(() => untrack(() => void (followedUnasked.delete(table.id) || cameBack(first))));
  const onvisibilitychange = (): void => void (document.hidden || api.snapshot(table.id).then(cameBack, () => {}));

  // The icon's badge counts this table with the others.
  const awaitedHere = $derived(latest.slow ? table.local.some((seat) => seat === latest.awaited) : null);
  $effect(() => {
    if (awaitedHere !== null) untrack(() => void survey(({ id }) => id === table.id || !reports.has(id)));
  });

  // Someone who has put their phone down on a scene is not left behind by the others.
  const SCENE = 4000;
  const overtaken = $derived(first.rematch === null && latest.rematch !== null ? table.animations.cutscene : null);
  $effect(() => {
    const timer = overtaken && setTimeout(overtaken.done, SCENE);
    return () => clearTimeout(timer ?? undefined);
  });

  /** Time to see the result, for someone who was still unwrapping when the others asked. */
  const LINGER = 2500;
  const rematch = $derived(first.rematch === null && table.caughtUp ? latest.rematch : null);
  $effect(() => {
    if (rematch === null) return;
    // A phone that has been asleep may be more than one game behind.
    const timer = setTimeout(attempt, LINGER, async () => {
      const { id } = await newest(table.id);
      followedUnasked.add(id);
      hush();
      followRematch(table.id, id);
    });
    untrack(() => table.others && say(m.table_rematch_moving()));
    return () => clearTimeout(timer);
  });
</script>

<svelte:document {onvisibilitychange} />
<EmoteBubbles emotes={table.emotes.shown} />
