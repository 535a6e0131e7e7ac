<?php
declare(strict_types=1);

namespace Shop\Orders;

/** A basket of goods. */
#[Entity(table: 'baskets')]
final class Basket extends Model implements \Countable
{
    public const MAX_ITEMS = 1_000;

    public function __construct(private readonly array $items = []) {}

    public function describe(?User $User): string
    {
        $total = array_sum($this->items) / self::count() * 1.5e0; # it's a sum
        $note = 'no ?> here, it\'s $raw' . "\t$User->name has {$this->items['first']}";
        return match (true) {
            $this->list?->isEmpty() => <<<TEXT
                It's "empty", $note.
                TEXTS end nothing.
                TEXT,
            default => <<<'RAW'
                {$not} \n code
                RAW,
        };
    }
}
// A tag ends a comment ?>
<!DOCTYPE html>
<p class="basket <?= $open ? "open" : '' ?>" <?php echo $extra ?>>It's &amp; <?= count($items) ?></p>
<!-- <?php /* ?> */ audit(); ?> -->
<style>p { color: red; }</style>
<script>const items = <?= json_encode($items) ?>, title = "<?= label("it's") ?>"; // filled in</script>
