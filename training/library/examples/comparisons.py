"""Comparisons said the other way round. "A is less hot" is "B is hotter", and not "A is hotter".

Which of two things has more is drawn at random, so only the reference can tell the model.
"""

import random
from collections.abc import Iterator

from library.examples.rows import CORRECT, Row

# The quantity | more of it | less of it | pairs of things.
SCALES = """\
temperature | hotter, warmer, more hot | colder, cooler, less hot, less warm | the sand/the sea, land/water, Venus/Mercury, the black can/the white can
mass | heavier, more massive | lighter, less heavy, less massive | a proton/an electron, the stone/the cork, lead/tin, the wet cloth/the dry cloth
density | denser, more dense | less dense | oil/vinegar, warm air/cold air, wood/syrup, the crust/the mantle, steam/air
speed | faster, quicker | slower, less fast | light/sound, the hare/the fox, a cache/a disk, the red car/the blue car
hardness | harder | softer, less hard | quartz/calcite, the nail/the rock, steel/copper, the penny/the mineral
size | bigger, larger | smaller, less big | the Moon/Pluto, a virus/a bacterium, Spain/France, the numerator/the denominator
price | dearer, more expensive | cheaper, less expensive | imports/exports, rail/road, gold/silver, coal/gas
reactivity | more reactive | less reactive | sodium/lithium, zinc/iron, chlorine/bromine, magnesium/copper
strength | stronger | weaker, less strong | the acid/the alkali, friction/gravity, the army/the navy, nylon/cotton
length | longer | shorter, less long | the day/the night, the wire/the string, the Nile/the Congo, summer/winter
age | older | younger, newer | the bottom layer/the top layer, the church/the castle, the Sun/the Earth
brightness | brighter | dimmer, fainter, less bright | the first bulb/the second bulb, Sirius/Vega, the torch/the candle
pressure | at a higher pressure | at a lower pressure | the artery/the vein, the inside/the outside, the tyre/the air
concentration | more concentrated | less concentrated, more dilute | the cell/the solution, the root/the soil, blood/urine
"""  # noqa: E501


def _scales() -> Iterator[tuple[str, list[str], list[str], list[str]]]:
    for line in SCALES.splitlines():
        quantity, more, less, pairs = line.split(" | ")
        for pair in pairs.split(", "):
            yield quantity, more.split(", "), less.split(", "), pair.split("/")


def comparison_rows(count: int, rng: random.Random) -> list[Row]:
    scales = list(_scales())
    rows = []
    for _ in range(count):
        quantity, more, less, pair = rng.choice(scales)
        named = " and ".join(rng.sample(pair, 2))
        question = rng.choice([f"Compare the {quantity} of {named}.", f"How do {named} differ?"])
        high, low = rng.sample(pair, 2)
        true = [(high, more, low), (low, less, high)]
        false = [(low, more, high), (high, less, low)]
        is_right = rng.random() < 0.5
        texts = []
        for subject, words, other in (rng.choice(true), rng.choice(true if is_right else false)):
            ending = f" than {other}" if rng.random() < 0.6 else ""
            texts.append(f"{subject} is {rng.choice(words)}{ending}")
        labels = CORRECT if is_right else ("contradictory",)
        # Unless both name both things, only the question says what is being compared.
        hidden = all(" than " in it for it in texts) and rng.random() < 0.5
        rows.append(Row(question, texts[0], texts[1], labels, hide_question=hidden))
    return rows
