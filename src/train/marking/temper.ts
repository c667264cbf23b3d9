/** Corrects chances of error by how well the marks so far were foreseen, each by the others. */

/** The precision of the prior that the factor is 1. It takes some tens of marks to move it. */
const FIRMNESS = 40;
const NEWTON_STEPS = 8;
const [LEAST, MOST] = [0.5, 2];

/** Fits one factor on the log-odds, as in temperature scaling, and returns what applies it. */
export function temperFor(forecasts: number[]): (error: number) => number {
  let factor = 1;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    let [slope, curve] = [FIRMNESS * (1 - factor), FIRMNESS];
    for (const odds of forecasts) {
      const miss = 1 / (1 + Math.exp(factor * odds));
      slope += miss * odds;
      curve += miss * (1 - miss) * odds ** 2;
    }
    factor = Math.min(Math.max(factor + slope / curve, LEAST), MOST);
  }
  if (factor === 1) return (error) => error;
  return (error) => error ** factor / (error ** factor + (1 - error) ** factor);
}
