/** Draws the ROC curve, the calibration and accuracy against coverage side by side, as SVG. */

import { calibrationBins, coverageCurve, rocCurve, type Outcome, type Point } from './metrics.js';

const SIZE = 200;
const MARGIN = 50;
const MOST_POINTS = 100;

interface Panel {
  title: string;
  axes: [x: string, y: string];
  /** Where each axis starts, and ends if not at 1. */
  from: Point;
  to?: Point;
  points: Point[];
  /** Drawn dashed, for comparison. */
  baseline?: Point[];
}

function draw(panel: Panel, index: number): string {
  const { title, axes, from, to = [1, 1], points, baseline } = panel;
  const scale = (value: number, axis: 0 | 1) =>
    (SIZE * (value - from[axis])) / (to[axis] - from[axis]);
  const line = (path: Point[], style: string) => {
    const places = path.map(
      ([x, y]) => `${scale(x, 0).toFixed(1)},${(SIZE - scale(y, 1)).toFixed(1)}`,
    );
    return `<polyline points="${places.join(' ')}" fill="none" ${style}/>`;
  };
  const step = Math.ceil(points.length / MOST_POINTS);
  const thinned = points.filter((_, i) => (points.length - 1 - i) % step === 0);
  const ticks = [0, 0.5, 1].flatMap((at) => {
    const [x, y] = from.map((least, axis) => +(least + at * (to[axis]! - least)).toFixed(2));
    return [
      `<text x="${at * SIZE}" y="${SIZE + 14}">${x}</text>`,
      `<text x="-15" y="${SIZE * (1 - at) + 4}">${y}</text>`,
    ];
  });
  return [
    `<g transform="translate(${MARGIN + index * (SIZE + MARGIN + 20)} 30)">`,
    `<rect width="${SIZE}" height="${SIZE}" fill="none" stroke="#999"/>`,
    `<text x="${SIZE / 2}" y="-10" font-weight="bold">${title}</text>`,
    `<text x="${SIZE / 2}" y="${SIZE + 32}">${axes[0]}</text>`,
    `<text transform="rotate(-90)" x="${-SIZE / 2}" y="-34">${axes[1]}</text>`,
    ...ticks,
    baseline ? line(baseline, 'stroke="#999" stroke-dasharray="4"') : '',
    line(thinned, 'stroke="#1558b0" stroke-width="2"'),
    '</g>',
  ].join('\n');
}

const diagonalFrom = (least: number): Point[] => [
  [least, least],
  [1, 1],
];

export function plots(outcomes: Outcome[]): string {
  const calibration = calibrationBins(outcomes).map((it): Point => [it.confidence, it.accuracy]);
  const panels: Panel[] = [
    {
      title: 'ROC curve',
      axes: ['wrong answers accepted', 'right answers accepted'],
      from: [0, 0],
      points: rocCurve(outcomes),
      baseline: diagonalFrom(0),
    },
    {
      title: 'Calibration',
      axes: ['confidence', 'share right'],
      from: [0.4, 0.4],
      points: calibration,
      baseline: diagonalFrom(0.4),
    },
    {
      title: 'Accuracy against coverage',
      axes: ['share graded, surest first', 'share right'],
      from: [0, 0.6],
      points: coverageCurve(outcomes),
    },
  ];
  return sideBySide(panels);
}

/** For each set, agreement against the share that a teacher marks; dashed, with nothing learnt. */
export function markingPlots(sets: { name: string; learning: Point[]; plain: Point[] }[]): string {
  const least = Math.min(...sets.map(({ plain }) => plain[0]![1]));
  return sideBySide(
    sets.map(({ name, learning, plain }) => ({
      title: name,
      axes: ['share marked by the teacher', 'share of all marks right'],
      from: [0, Math.floor(10 * least) / 10],
      to: [learning.at(-1)![0], 1],
      points: learning,
      baseline: plain,
    })),
  );
}

function sideBySide(panels: Panel[]): string {
  const size = `width="${panels.length * (SIZE + MARGIN + 20)}" height="${SIZE + 75}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12" text-anchor="middle">`,
    `<rect ${size} fill="#fff"/>`,
    ...panels.map(draw),
    '</svg>\n',
  ].join('\n');
}
