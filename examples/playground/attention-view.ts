import type { Explanation } from 'gradelet';
import { make } from './dom.js';

type Attention = NonNullable<Explanation['attention']>;

const SIZE = 900;
const LABEL_ROOM = 150;

/** A row shows where its token looks. */
function draw(canvas: HTMLCanvasElement, tokens: string[], map: Float32Array): void {
  const pen = canvas.getContext('2d')!;
  const cell = (SIZE - LABEL_ROOM) / tokens.length;
  pen.clearRect(0, 0, SIZE, SIZE);
  pen.fillStyle = getComputedStyle(document.body).color;
  pen.font = `${Math.min(22, cell * 0.85)}px system-ui`;
  pen.textBaseline = 'middle';
  tokens.forEach((token, i) => {
    const middle = LABEL_ROOM + (i + 0.5) * cell;
    pen.textAlign = 'right';
    pen.fillText(token, LABEL_ROOM - 6, middle);
    pen.rotate(-Math.PI / 2);
    pen.textAlign = 'left';
    pen.fillText(token, 6 - LABEL_ROOM, middle);
    pen.resetTransform();
  });
  map.forEach((share, at) => {
    const [row, column] = [Math.floor(at / tokens.length), at % tokens.length];
    pen.fillStyle = `rgb(56 104 221 / ${Math.sqrt(share)})`;
    pen.fillRect(LABEL_ROOM + column * cell, LABEL_ROOM + row * cell, cell, cell);
  });
}

export function attentionView({ tokens, maps }: Attention): HTMLElement {
  const picker = (name: string, count: number) =>
    make(
      'select',
      { ariaLabel: name },
      ...Array.from({ length: count }, (_, i) => new Option(`${name} ${i + 1}`)),
    );
  const [layer, head] = [picker('Layer', maps.length), picker('Head', maps[0]!.length)];
  const ariaLabel = 'How much each token attends to each other token';
  const canvas = make('canvas', { width: SIZE, height: SIZE, role: 'img', ariaLabel });
  const redraw = () => draw(canvas, tokens, maps[layer.selectedIndex]![head.selectedIndex]!);
  layer.selectedIndex = Math.floor(maps.length / 2);
  redraw();
  return make(
    'details',
    { className: 'stack', onchange: redraw },
    make('summary', {}, 'Attention'),
    make('p', { className: 'row' }, layer, head),
    canvas,
  );
}
