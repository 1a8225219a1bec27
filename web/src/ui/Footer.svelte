<!-- Who made this, and how far to trust its cards. -->
<script lang="ts"></script>

<p>
  An unofficial fan project with its own art and words, not endorsed by the games’ publishers. Many card values were
  never published, so ours are stand-ins; each game’s rules say which.
</p>

<style>
  p {
    max-width: 44rem;
    margin-inline: auto;
    font-size: 0.8125rem;
    text-align: center;
  }
</style>
