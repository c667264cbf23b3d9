import { describe } from 'vitest';

import { example } from './examples.js';

const de = { language: 'de' };

describe('expressions', () => {
  example('Expand (x + 4)(x - 1).', 'x^2 + 3x - 4', {
    right:
      'x² + 3x − 4 ¦ 3x-4+x^2 ¦ x**2 + 3*x - 4 ¦ X^2+3X-4 ¦ x2+3x-4 ¦ x squared plus three x minus four ¦ = x^2+3x-4 ¦ (x+4)(x-1) = x^2+3x-4 ¦ the answer is x^2+3x-4. ¦ $x^{2}+3x-4$ ¦ I got x^2 + 3x - 4',
    wrong: 'x^2 - 3x - 4 ¦ x^2 - 4 ¦ (x+4)(x-1) ¦ (x-1)(x+4) ¦ 4 ¦ x^2+3x-4 or x^2-4',
    likelyWrong: 'x^2 + 4x - x - 4',
    open: 'a quadratic ¦ x^2 + 3x -',
  });
  example('Factorise fully 6x² + 9x.', '3x(2x + 3)', {
    right: '3x(3+2x) ¦ (2x+3)3x ¦ 3x * (2x + 3)',
    wrong: '6x^2+9x ¦ 3x(2x+9)',
    likelyWrong: '3(2x^2+3x) ¦ x(6x+9)',
  });
  example('Factorise x² + 6x + 9.', '(x + 3)²', {
    right: '(x+3)(x+3) ¦ (3+x)^2',
    wrong: '(x-3)^2 ¦ (x+3)(x-3)',
  });
  example('Simplify 3a + 2b - a + 4b.', '2a + 6b', {
    right: '6b+2a ¦ its 2a + 6b',
    wrong: '8ab ¦ 4a+6b ¦ 2b+6a',
    likelyWrong: '2(a+3b)',
  });
  example('Simplify 2m + 3m.', '5m', { right: '5 m ¦ 5*m', wrong: '6m ¦ 5m^2 ¦ 2m+3m' });
  example('Write an expression for the perimeter.', '2(l + w)', {
    right: '2l + 2w ¦ P = 2w+2l ¦ l+l+w+w',
    wrong: 'lw ¦ 2l + w',
    open: '2(a+b)',
  });
  example('Differentiate y = x³ + sin x.', '3x^2 + cos(x)', {
    right: "dy/dx = 3x² + cos x ¦ cosx+3x^2 ¦ y' = 3x^2+cos(x)",
    wrong: '3x^2 - cos x',
  });
  example('Simplify √12.', '$2\\sqrt{3}$', {
    right: '2√3 ¦ 2 sqrt(3) ¦ 2 root 3',
    wrong: '3√2 ¦ sqrt(12)',
    likelyWrong: '3.46',
  });
  example('Give the area in terms of π.', '25π', { right: '25 pi ¦ π × 25', wrong: '10π' });
  example('Write 24 as a product of primes.', '2³ × 3', {
    right: '2 x 2 x 2 x 3 ¦ 3*2^3',
    wrong: '24 ¦ 2^2 x 3',
    likelyWrong: '8 x 3',
  });
  example('What is half of x?', 'x/2', { right: '0.5x ¦ 1/2 x ¦ ½x ¦ x ÷ 2', wrong: '2/x ¦ 2x' });
  example('Simplify a⁵ ÷ a².', 'a^3', {
    right: 'a³ ¦ a cubed ¦ a to the power of 3',
    wrong: 'a^7 ¦ 3a',
  });
  example(
    'Multipliziere aus: 2(x + 1,5)',
    '2x + 3',
    { right: '3 + 2·x ¦ 2 mal x plus 3', wrong: '2x + 1,5' },
    de,
  );
});

describe('equations', () => {
  example('Solve 3x - 2 = 10.', 'x = 4', {
    right:
      '4 ¦ x=4 ¦ 4 = x ¦ x is 4 ¦ x equals four ¦ 3x = 12, x = 4 ¦ 3x=12\nx=4 ¦ x = 12/3 = 4 ¦ 3x = 12 → x = 4 ¦ x = 4 because 3x = 12',
    wrong: 'x = -4 ¦ 12 ¦ 3x = 12 ¦ x > 4 ¦ x = 4 or x = 5',
  });
  example('Solve x² - x - 6 = 0.', 'x = 3 or x = -2', {
    right: 'x = -2, x = 3 ¦ 3 and -2 ¦ x = -2 or 3 ¦ x1 = 3, x2 = -2 ¦ -2, 3',
    wrong: 'x = 3 ¦ x = -3 or x = 2 ¦ x = 3, 2',
  });
  example('Solve x² + x - 6 = 0.', '2 or -3', { right: 'x=-3, x=2', wrong: '2' });
  example('Solve x² = 49.', 'x = ±7', {
    right: '7 or -7 ¦ x = +/- 7 ¦ plus or minus seven',
    wrong: '7',
  });
  example('Solve the system.', 'x = 2, y = -1', {
    right: 'y=-1 and x=2 ¦ (2, -1) ¦ x=2 y=-1',
    wrong: 'x = -1, y = 2 ¦ y = -1 ¦ (-1, 2)',
  });
  example('Solve 3x = 1.', 'x = 1/3', {
    right: '⅓',
    likelyRight: '0.33 ¦ x = 0.333',
    wrong: '3 ¦ 0.5',
  });
  example('Find the equation of the line.', 'y = 2x + 3', {
    right: 'y=3+2x ¦ 2x + 3 = y ¦ y - 2x = 3 ¦ 2x - y + 3 = 0 ¦ f(x) = 2x+3',
    wrong: 'y = 3x + 2 ¦ y = -2x + 3 ¦ y + 2x = 3',
  });
  example('Make a the subject of v = u + at.', 'a = (v - u)/t', {
    right: 'a = (v-u) ÷ t ¦ \\frac{v-u}{t}',
    wrong: 'a = v - u/t ¦ a = (u-v)/t ¦ v = u + at',
  });
  example("State Newton's second law as an equation.", 'F = ma', {
    right: 'f = m x a ¦ F=a*m ¦ a = F/m',
    wrong: 'F = m/a ¦ m = Fa',
    open: 'force is mass times acceleration',
  });
  example('How is speed calculated?', 'speed = distance ÷ time', {
    right: 'distance/time ¦ distance divided by time',
    wrong: 'time / distance ¦ distance x time',
    open: 's = d/t',
  });
  example('State the theorem.', 'a² + b² = c²', {
    right: 'c^2 = a^2 + b^2 ¦ a2+b2=c2',
    wrong: 'a + b = c ¦ a^2 - b^2 = c^2',
  });
  example(
    'Löse 2x + 1 = 8.',
    'x = 3,5',
    { right: '3,5 ¦ x = 7/2 ¦ L = {3,5} ¦ x ist 3,5 ¦ x = 3.5', wrong: 'x = 4,5' },
    de,
  );
});

describe('inequalities', () => {
  example('Solve 5 - 2x ≥ 1.', 'x ≤ 2', {
    right:
      'x <= 2 ¦ 2 >= x ¦ x is less than or equal to 2 ¦ x \\leq 2 ¦ (-∞, 2] ¦ -2x >= -4 so x <= 2 ¦ at most 2',
    wrong: 'x ≥ 2 ¦ x < 2 ¦ x = 2 ¦ 2 ¦ -2x ≥ -4',
  });
  example('Write the interval.', '-1 < x ≤ 3', {
    right: '3 ≥ x > -1 ¦ x > -1 and x <= 3 ¦ (-1, 3]',
    wrong: '-1 ≤ x < 3 ¦ x > -1',
  });
  example(
    'Löse die Ungleichung.',
    'x > 4',
    { right: 'x ist größer als 4', wrong: 'x kleiner 4' },
    de,
  );
});

describe('points and ratios', () => {
  example('Where do the lines cross?', '(3, -0.5)', {
    right: '(3,-1/2) ¦ 3, -0.5 ¦ y = -0.5, x = 3 ¦ they cross at (3, −0.5)',
    wrong: '(-0.5, 3) ¦ (3, 0.5)',
  });
  example(
    'Gib den Scheitelpunkt an.',
    'S(2|-1,5)',
    { right: '(2; -1,5) ¦ S (2 | -1,5)', wrong: '(-2|-1,5)' },
    de,
  );
  example('Simplify the ratio 12:18.', '2:3', {
    right: '2 : 3 ¦ 2 to 3 ¦ two to three',
    wrong: '3:2 ¦ 12:18',
    likelyWrong: '4:6',
  });
  example('What is the phenotype ratio?', '9:3:3:1', {
    right: '9 : 3 : 3 : 1',
    wrong: '3:1 ¦ 1:3:3:9',
  });
});
