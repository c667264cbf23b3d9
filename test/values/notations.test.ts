import { describe } from 'vitest';

import { example } from './examples.js';

const de = { language: 'de' };

describe('chemistry', () => {
  example('Give the formula of aluminium sulfate.', 'Al₂(SO₄)₃', {
    right:
      'Al2(SO4)3 ¦ al2(so4)3 ¦ it is Al2 (SO4)3. ¦ Al_2(SO_4)_3 ¦ Al2(SO4)3(s) ¦ $\\ce{Al2(SO4)3}$',
    wrong: 'AlSO4 ¦ Al2SO43 ¦ Al3(SO4)2 ¦ al2(so3)3 ¦ Al2(SO4)3 or AlSO4',
    open: 'aluminium sulfate salt',
  });
  example('What is water made of?', 'H2O', {
    right: 'H two O ¦ h 2 o ¦ I think H₂O',
    wrong: 'H2O2 ¦ HO2 ¦ CO2',
    likelyRight: 'H20 ¦ OH2',
    open: 'hydrogen and oxygen',
  });
  example('Give the formula of carbon monoxide.', 'CO', {
    right: 'co',
    wrong: 'CO2',
    likelyWrong: 'Co',
  });
  example('Write the sulfate ion.', 'SO₄²⁻', {
    right: 'SO4^2- ¦ SO4 2- ¦ SO42- ¦ SO4-2 ¦ SO4(2-) ¦ SO_4^{2-}',
    wrong: 'SO4 ¦ SO4- ¦ SO3 2- ¦ SO4 2+',
  });
  example('Which ion does calcium form?', 'Ca2+', {
    right: 'Ca²⁺ ¦ Ca+2 ¦ Ca++ ¦ Ca 2+',
    wrong: 'Ca+ ¦ Ca2- ¦ Ca',
  });
  example('Write the ammonium ion.', 'NH4+', { right: 'NH₄⁺', wrong: 'NH3 ¦ NH4' });
  example('Give the formula of ethanol.', 'C2H5OH', {
    likelyRight: 'CH3CH2OH ¦ C2H6O',
    wrong: 'CH3OH',
  });
  example('Give the formula of the crystals.', 'CuSO4·5H2O', {
    right: 'CuSO4.5H2O',
    wrong: 'CuSO4',
  });
  example('Balance: H2 + O2 → H2O', '2H₂ + O₂ → 2H₂O', {
    right:
      '2H2+O2->2H2O ¦ O2 + 2 H2 = 2 H2O ¦ 2h2 + o2 --> 2h2o ¦ 2H2(g) + O2(g) => 2H2O(l) ¦ 2H2 + 1O2 gives 2H2O',
    wrong: 'H2 + O2 -> H2O ¦ H2 + O2 -> H2O2 ¦ 2H2O -> 2H2 + O2 ¦ 2H2 + O2',
    likelyRight: '4H2 + 2O2 -> 4H2O ¦ H2 + 1/2 O2 -> H2O',
  });
  example('Write the ionic equation.', 'Ag⁺(aq) + Cl⁻(aq) → AgCl(s)', {
    right: 'Cl- + Ag+ -> AgCl',
    wrong: 'Ag + Cl -> AgCl ¦ Ag+(aq) + Cl-(aq) -> AgCl(aq)',
  });
  example('Write the half equation.', 'Cu2+ + 2e- → Cu', {
    right: 'Cu²⁺ + 2e⁻ → Cu',
    wrong: 'Cu2+ + e- -> Cu',
  });
});

describe('true or false', () => {
  example('True or false: the Moon is a planet.', 'False', {
    right:
      "F ¦ no ¦ false, it is a satellite ¦ That's not true ¦ fasle ¦ I think it is false ¦ incorrect ¦ ❌ ¦ the statement is false because it orbits the Earth",
    wrong: 'T ¦ yes ¦ true because it is round ¦ not false ¦ true or false ¦ no idea',
    open: 'it is a satellite ¦ true, but actually false',
  });
  example('Is 17 a prime number?', 'Yes', {
    right: 'y ¦ yeah ¦ Yes, it has no other factors ¦ true ¦ yes it is',
    wrong: 'No ¦ n ¦ nope ¦ no it is not ¦ yes or no',
    open: 'no other number divides it ¦ maybe',
  });
  example(
    'Wahr oder falsch: Wale sind Fische.',
    'falsch',
    {
      right: 'f ¦ Nein ¦ stimmt nicht ¦ Das ist nicht richtig',
      wrong: 'wahr ¦ richtig ¦ ja ¦ stimmt',
    },
    de,
  );
  example('What is the symbol of fluorine?', 'F', { open: 'false ¦ no' });
});

describe('choices', () => {
  const question = 'Which is a noble gas? A) oxygen B) neon C) chlorine';
  example(question, 'B', {
    right: 'b ¦ (B) ¦ b) ¦ option B ¦ the answer is B ¦ neon ¦ B) neon ¦ B neon',
    wrong: 'A ¦ c) ¦ chlorine ¦ A) oxygen',
    open: 'A) neon',
  });
  example(question, 'neon', { right: 'B', wrong: 'C' });
  example('Which diagram shows a series circuit?', 'C', { right: 'c) ¦ letter C', wrong: 'D' });
});

describe('code', () => {
  example('In Python, add 5 to the list nums.', 'nums.append(5)', {
    right: 'nums.append( 5 ) ¦ `nums.append(5)` ¦ you use nums.append(5)',
    wrong: 'nums.append(6) ¦ nums.append(5',
    likelyWrong: 'nums.add(5) ¦ Nums.append(5)',
    open: 'nums += [5]',
  });
  example('Print Hi in Python.', 'print("Hi")', {
    right: "print('Hi') ¦ print(“Hi”)",
    wrong: 'print(Hi)',
    likelyWrong: 'print("Bye")',
  });
  example('Write the Python test that x is at least 3.', 'if x >= 3:', {
    right: 'if x>=3:',
    wrong: 'if x > 3: ¦ if x <= 3:',
  });
  example('Which command lists all files in long form?', 'ls -la', {
    right: 'ls -al ¦ ls -l -a ¦ $ ls -la',
    wrong: 'ls ¦ cd -la',
    likelyWrong: 'ls -l',
  });
  example('Which command renames a.txt to b.txt?', 'mv a.txt b.txt', {
    right: "mv 'a.txt' ./b.txt",
    wrong: 'mv b.txt a.txt ¦ cp a.txt b.txt',
  });
  example('Which command goes up one folder?', 'cd ..', {
    right: 'cd  .. ¦ I think it is cd ..',
    likelyWrong: 'cd . ¦ cd',
  });
  example('How do you get the length?', 'len()', { likelyWrong: 'Len()' });
  example('Write the SQL query.', 'SELECT name FROM pupils WHERE age > 12;', {
    right: 'select name from pupils where age>12',
    wrong: 'SELECT name FROM pupils WHERE age < 12',
  });
  example(
    'What is shown?',
    'total = a + b',
    { right: 'total=a+b', likelyWrong: 'total = b + a' },
    { expect: { kind: 'code' } },
  );
});

describe('contractions and kana', () => {
  example('She ___ (not / be) at home.', 'is not', {
    right: "isn't ¦ isn’t",
    likelyWrong: "aren't ¦ wasn't",
  });
  example('Put into the future: I go.', "I'll go", { right: 'I will go' });
  example('Can it dissolve?', 'It cannot dissolve', {
    right: "it can't dissolve ¦ it can not dissolve",
  });
  example('Write the contraction of "they are".', "they're", { likelyWrong: 'they are' });
  example('How is 猫 read?', 'ねこ', { right: 'ネコ ¦ ﾈｺ', likelyWrong: 'いぬ' });
  example('Write "camera" in katakana.', 'カメラ', { likelyWrong: 'かめら' });
});
