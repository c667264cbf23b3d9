import { stem } from './words.js';

/** The scales of school answers: the words on one side of a slash oppose those on the other. */
const SCALES =
  'more/less fewer,most/least,higher high greater bigger larger/lower low smaller,longer/shorter,' +
  'faster quicker fast/slower slow,hot hotter warm warmer/cold colder cool cooler,heavier/lighter,' +
  'stronger strong/weaker weak,brighter/dimmer darker,louder/quieter,thicker/thinner,wider/narrower,' +
  'increase rise/decrease fall drop,gain/lose,absorb/release emit,expand/contract shrink,' +
  'attract/repel,float/sink,melt/freeze,open/close,positive/negative,up/down,above/below,' +
  'before/after,inside/outside,left/right,north/south,east/west,true/false,yes/no,' +
  'same/different opposite,maximum/minimum,odd/even,always/never,acid acidic/alkali alkaline';

let sides: Map<string, [scale: number, side: number]> | undefined;

/** Whether two lower-case English words are at opposite ends of one scale. */
export function areOpposites(a: string, b: string): boolean {
  sides ??= new Map(
    SCALES.split(',').flatMap((ends, scale) =>
      ends
        .split('/')
        .flatMap((words, side) => words.split(' ').map((word) => [stem(word), [scale, side]])),
    ),
  );
  const [x, y] = [sides.get(stem(a)), sides.get(stem(b))];
  return x !== undefined && x[0] === y?.[0] && x[1] !== y[1];
}
