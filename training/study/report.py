"""The study's tables, in Markdown beside the paper's figures, and its forgetting curve."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from statistics import mean, stdev

from sklearn.metrics import accuracy_score, f1_score

Guesses = Sequence[int]
# Saha et al., Table 5b: accuracy / macro-F1 / weighted F1, for 2, 3 and 5 ways.
PAPER = {
    "Generic transfer": ("74.6 / 74.1 / 74.6", "69.6 / 64.3 / 69.2", "60.2 / 56.2 / 60.0"),
    "Domain transfer": ("75.7 / 74.9 / 75.6", "68.7 / 62.3 / 68.0", "61.3 / 57.8 / 61.1"),
    "Generic only": ("78.2 / 77.7 / 78.1", "73.5 / 67.1 / 73.1", "63.9 / 60.9 / 64.2"),
    "Domain only": ("78.7 / 78.1 / 78.6", "73.9 / 69.0 / 73.5", "62.6 / 60.6 / 63.1"),
    "JMD": ("80.4 / 79.9 / 80.3", "74.6 / 71.1 / 74.4", "65.2 / 62.5 / 65.7"),
}
# Its Table 7, which is on private data.
PAPER_PROTOCOLS = {
    "batch": "72.8 / 67.0 / 72.2",
    "epoch": "73.0 / 67.0 / 72.1",
    "domain": "67.8 / 58.7 / 65.3",
}
NON_DOMAIN = 4
# The test has few answers a domain, so the curve follows groups of domains.
GROUP = 3
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7")


def _figures(runs: Sequence[Guesses], gold: Guesses) -> str:
    """Five-way macro-F1 leaves `non-domain` out, as the paper does."""
    classes = sorted(set(gold) - {NON_DOMAIN})
    columns = (
        [accuracy_score(gold, it) for it in runs],
        [f1_score(gold, it, labels=classes, average="macro") for it in runs],
        [f1_score(gold, it, average="weighted") for it in runs],
    )
    return " / ".join(f"{100 * mean(it):.1f}±{100 * stdev(it):.1f}" for it in columns)


def print_models(
    results: Mapping[tuple[str, int], Sequence[Guesses]], gold: Mapping[int, Guesses]
) -> None:
    print("| Model | Two-way | Three-way | Five-way |\n|---|---|---|---|")
    for title, paper in PAPER.items():
        ours = " | ".join(_figures(results[title, ways], gold[ways]) for ways in gold)
        print(f"| **{title}** | {ours} |\n| in the paper | {' | '.join(paper)} |")


def print_protocols(results: Mapping[str, Sequence[Sequence[Guesses]]], gold: Guesses) -> None:
    print("\n| The domain changes after each | Here | The paper, on private data |\n|---|---|---|")
    for protocol, runs in results.items():
        ours = _figures([stages[-1] for stages in runs], gold)
        print(f"| {protocol} | {ours} | {PAPER_PROTOCOLS[protocol]} |")


def draw_forgetting(
    path: Path, runs: Sequence[Sequence[Guesses]], gold: Guesses, sizes: Mapping[str, int]
) -> None:
    """Each group's accuracy, from when its last domain has been learnt. `runs` is by seed."""
    names, edges = list(sizes), [0, *accumulate(sizes.values())]

    def place(stage: float, share: float) -> tuple[float, float]:
        return round(50 + 40 * stage, 1), round(240 - 550 * (share - 0.5), 1)

    def text(x: float, y: float, words: str, style: str = 'text-anchor="middle"') -> str:
        return f'<text x="{x}" y="{y}" {style}>{words}</text>'

    parts = [text(place(at, 0)[0], 260, name) for at, name in enumerate(names)]
    parts.append(text(270, 280, "The domain that was learnt last"))
    for percent in range(50, 91, 10):
        y = place(0, percent / 100)[1]
        parts += [f'<path d="M45 {y}H495" stroke="#ddd"/>', text(25, y + 4, f"{percent}%")]
    for first, colour in zip(range(0, len(names), GROUP), COLOURS, strict=False):
        own = slice(edges[first], edges[first + GROUP])
        points = [
            place(stage, mean(accuracy_score(gold[own], run[stage][own]) for run in runs))
            for stage in range(first + GROUP - 1, len(names))
        ]
        line = " ".join(f"{x},{y}" for x, y in points)
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' for x, y in points]
        label = ", ".join(names[first : first + GROUP])
        parts.append(text(points[0][0] + 6, points[0][1] - 8, label, f'fill="{colour}"'))
    frame = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 590 290" font-family="sans-serif"'
    ground = '<rect width="590" height="290" fill="white"/>'
    path.write_text("\n".join([f'<svg {frame} font-size="12">', ground, *parts, "</svg>\n"]))
