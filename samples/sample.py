#!/usr/bin/env python3
"""Prints a receipt, with "quotes" and all."""

import re
from dataclasses import dataclass

type Cents = int
PRICE = re.compile(r"(\d+)\.(\d\d) \"each\"")


@dataclass(frozen=True)
class Item:
    name: str
    price: Cents = 1_000

    def line(self, width: int = 0x20) -> str:
        """One row of the receipt."""
        return f"{self.name!r:<{width}} {self.price / 1e2:>8.2f} {{net}}"


def describe(order: dict[str, object]) -> str | None:
    match order:
        case {"items": [first, *rest]}:
            return f"{order["who"]} bought {", ".join(map(str, [first, *rest]))}"
        case _:
            return None  # nothing to describe


if __name__ == "__main__":
    items = [Item("caf\N{LATIN SMALL LETTER E WITH ACUTE}", 250), Item('scone')]
    if (total := sum(item.price for item in items)) > 0.5:
        print("%d items,\tand a line \
that goes on" % len(items), b"\x00".hex())
    footer = f'''
    Total: {total = }  # not a comment
    '''
    print(
        """An argument,
        not a docstring.""",
        footer,
    )
