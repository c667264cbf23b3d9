// Markdown tables, as docs/performance.md has them.

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function figure(value) {
  if (Number.isNaN(value)) return 'not measured';
  return value.toLocaleString(
    'en',
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}

/** The median of the rounds' own ratios, with the lowest and the highest. */
export function ratio(above, below) {
  const ratios = above.map((value, round) => value / below[round]);
  if (ratios.some(Number.isNaN)) return figure(NaN);
  const [middle, low, high] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((it) =>
    it.toFixed(2),
  );
  return `${middle} (${low} to ${high})`;
}

export function printTable(title, header, rows) {
  const lines = [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}
