import { describe } from 'vitest';

import { example } from './examples.js';

const de = { language: 'de' };

describe('numbers', () => {
  example('At what temperature does water boil?', '100 °C', {
    right: '100 degrees ¦ 100° ¦ it boils at 100 degrees celsius ¦ 373.15 K ¦ one hundred degrees',
    wrong: '90 degrees ¦ 100 °F',
    open: 'not 100 degrees ¦ over 100 °C ¦ boiling point',
  });
  example('Find the missing angle.', 'x = 65°', {
    right: '65 degrees ¦ x=65° ¦ 180 - 115 = 65° ¦ 65° because angles add up to 180°',
    wrong: '115° ¦ 180-105 = 75 deg ¦ 65° or 75°',
  });
  example('What is the speed of light?', '3 × 10⁸ m/s', {
    right:
      '3e8 m/s ¦ 3 x 10^8 m s⁻¹ ¦ 300 000 km/s ¦ 3*10^8 ms-1 ¦ $3 \\times 10^{8}\\,\\text{m/s}$',
    wrong: '3 × 10⁶ m/s ¦ 3 × 10⁻⁸ m/s',
  });
  example('Give the density.', '2700 kg m⁻³', {
    right: '2.7 g/cm3 ¦ 2700 kg/m³',
    wrong: '27 g cm-3',
  });
  example('How many legs has a spider?', '8', {
    right: 'spiders normally have eight legs ¦ 4 + 4 = 8',
    wrong: 'they usually have 6 ¦ 6 or 8',
    open: '4 pairs ¦ more than 8 ¦ 4 + 4 ¦ twice 4',
  });
  example('What is the chance of a six?', '\\(\\frac{1}{6}\\)', {
    right: '1/6 ¦ one sixth ¦ \\frac16',
    wrong: '6/1 ¦ 1/3',
    open: '1 in 6',
  });
  example('How far is it?', '$2\\frac{1}{2}$ km', { right: '2.5 km ¦ 2500 m', wrong: '1 km' });
  example('Simplify 6/8.', '3/4', { right: '¾', likelyWrong: '9/12', wrong: '2/3 ¦ 6/8' });
});

describe('ranges', () => {
  example('Read the value from the graph.', '6.5 to 7.5', {
    right: '7 ¦ 6.5 ¦ about 7.2 ¦ 6.5-7.5 ¦ between 6.5 and 7.5',
    wrong: '8 ¦ -7 ¦ 6.4 ¦ 7 or 9 ¦ 1 to 20',
    open: 'less than 7',
  });
  example('Measure the line.', '8.4 cm ± 0.2 cm', {
    right: '85 mm ¦ 8.2cm ¦ 8.5',
    wrong: '8.7 cm ¦ 8.4 kg',
  });
  example('What is a normal resting heart rate range?', '60–100', {
    right: '60 to 100 ¦ from sixty to one hundred',
    likelyRight: '60 - 100 beats',
    wrong: '40-60 ¦ 120',
    likelyWrong: '72 ¦ 60 to 80',
  });
  example('When was the First World War?', '1914-18', {
    right: '1914 to 1918 ¦ from 1914 until 1918',
    wrong: '1939-1945 ¦ 1914-1919',
    likelyWrong: '1914',
  });
  example('Give an acidic pH.', '0 to 6', { right: '3', wrong: '9' }, { expect: { open: true } });
  example(
    'Wie lang ist die Strecke?',
    'zwischen 4,5 und 5 cm',
    { right: '4,8 cm ¦ 47 mm ¦ 4,5 bis 5 cm', wrong: '5,5 cm' },
    de,
  );
  example('How many people live there?', '5 to 6 million', {
    right: '5,500,000 ¦ 5.2 million',
    wrong: '5.5',
  });
});

describe('money', () => {
  example('How much is left?', '85 cents', {
    right: '$0.85 ¦ 85¢ ¦ 85c ¦ $.85 ¦ eighty-five cents ¦ 0.85 dollars',
    likelyRight: '85',
    wrong: '$85 ¦ 0.85 cents ¦ 58 cents ¦ $8.50',
  });
  example('A pen costs £1.35. What do three cost?', '£4.05', {
    right:
      '405p ¦ 4.05 ¦ £4.05p ¦ four pounds and five pence ¦ 3 x £1.35 = £4.05 ¦ 4 pounds 5p ¦ GBP 4.05',
    wrong: '£4.50 ¦ £4.5 ¦ 4.05p ¦ $4.05 ¦ £405 ¦ £4.06 ¦ £4.05 or £4.50',
    open: '405 ¦ less than £4.05 ¦ 3 x £1.35',
  });
  example('What was the profit?', '$1.2 million', {
    right: '$1,200,000 ¦ $1.2m ¦ 1.2 million dollars',
    wrong: '$1.2 ¦ $12m ¦ -$1.2m',
  });
  example('Write 350p in pounds.', '£3.50', { right: '£3.5', likelyWrong: '350p' });
  example(
    'Was kostet das Heft?',
    '2,40 €',
    {
      right:
        '2 Euro 40 ¦ 240 Cent ¦ 2.40€ ¦ zwei Euro und vierzig Cent ¦ EUR 2,40 ¦ es kostet 2,4 Euro',
      wrong: '2,04 € ¦ 24 Euro ¦ 2,- €',
    },
    de,
  );
  example('How heavy is the bag?', '5 pounds', { right: '5 lb ¦ 80 ounces' });
});

describe('dates', () => {
  example('When was the Declaration adopted?', 'July 4, 1776', {
    right:
      '4 July 1776 ¦ the fourth of July, 1776 ¦ 1776-07-04 ¦ Jul. 4th 1776 ¦ it was adopted on Thursday 4th july 1776 ¦ 4.7.1776 ¦ July fourth seventeen seventy-six ¦ 4-Jul-1776',
    wrong:
      'June 4, 1776 ¦ July 14, 1776 ¦ 4 July 1767 ¦ 1783 ¦ 14/7/1776 ¦ July 4 1776 or July 2 1776',
    likelyRight: '7/4/1776 ¦ 4/7/1776',
    likelyWrong: '1776 ¦ July 1776 ¦ July 4',
    open: 'before July 4, 1776 ¦ Independence Day ¦ not on 4 July 1776',
  });
  example('When was D-Day?', '6 June 1944', { right: '6/6/44 ¦ 06.06.1944' });
  example('When?', '7 June 1944', { right: '6/7/1944', wrong: '7/6/1944' }, { language: 'en-US' });
  example(
    'When was it?',
    '7 June 1944',
    { right: '7/6/1944', wrong: '6/7/1944' },
    { language: 'en-GB' },
  );
  example('When is Bastille Day?', '14 July', {
    right: 'July 14th ¦ 14/7',
    likelyRight: '14 July 1789',
    wrong: '4 July ¦ 14 June',
  });
  example('In which year was Caesar killed?', '44 BC', {
    right: '44 BCE ¦ 44bc ¦ 44 B.C.',
    likelyRight: '15 March 44 BC',
    wrong: 'AD 44 ¦ 44 CE ¦ 45 BC',
    likelyWrong: '44',
  });
  example('When did Rome fall?', 'AD 476', {
    right: '476 ¦ 476 CE ¦ in the year 476 A.D.',
    wrong: '476 BC ¦ 410 AD',
  });
  example('When did the war end?', '1945', {
    right: 'in 1945 ¦ nineteen forty-five',
    likelyRight: 'in May 1945 ¦ 8 May 1945',
    wrong: '1944 ¦ 8 May 1946',
    likelyWrong: 'the 1940s',
  });
  example('In which century did Napoleon die?', '19th century', {
    right: 'the nineteenth century ¦ the 1800s ¦ 19th ¦ nineteenth ¦ 19 ¦ C19',
    wrong: '18th century ¦ the 1900s ¦ 19th century BC',
    likelyRight: '1821',
  });
  example('In which decade?', 'the 1920s', {
    right: "the twenties ¦ 20s ¦ 1920's ¦ nineteen twenties",
    wrong: '1820s ¦ the thirties',
  });
  example(
    'Wann fiel die Mauer?',
    '9. November 1989',
    {
      right: '9.11.1989 ¦ am 09.11.89 ¦ am neunten November 1989 ¦ 9. Nov. 1989',
      wrong: '11.9.1989 ¦ 9. Oktober 1989 ¦ 3. Okt 1990',
    },
    de,
  );
  example('Wann war das?', '3. Oktober 1990', { right: '3.10.1990', wrong: '3. Dezember 1990' });
  example(
    'Wann wurde Rom gegründet?',
    '753 v. Chr.',
    { right: '753 vor Christus ¦ 753 v.Chr', wrong: '753 n. Chr.' },
    de,
  );
  example(
    'In welchem Jahrhundert?',
    'im 16. Jahrhundert',
    { right: '16. Jh. ¦ im sechzehnten Jahrhundert', wrong: '15. Jahrhundert' },
    de,
  );
  example(
    'In welchem Jahrzehnt?',
    '1960er Jahre',
    { right: 'in den Sechzigern ¦ 60er', wrong: 'in den 70ern' },
    de,
  );
});

describe('times', () => {
  example('When does the show start?', '19:30', {
    right:
      '7:30 pm ¦ 7.30pm ¦ 7:30 P.M. ¦ half past seven in the evening ¦ 1930 ¦ 19.30 ¦ half seven ¦ seven thirty pm ¦ 19h30',
    wrong: '7:30 am ¦ 07:30 ¦ 9:30 pm ¦ half past eight ¦ 19:03',
    likelyRight: '7:30',
    open: 'after 7:30 pm ¦ in the evening',
  });
  example('What time does the clock show?', 'quarter to nine', {
    right: '8:45 ¦ 08:45 ¦ 8.45 ¦ 15 minutes to 9 ¦ eight forty-five',
    wrong: '9:15 ¦ 9:45 ¦ quarter past nine',
  });
  example('The train leaves at 10:40 and takes 25 minutes. When does it arrive?', '11:05 am', {
    right: 'five past eleven ¦ 11:05 ¦ eleven oh five ¦ it leaves at 10:40 so it arrives at 11:05',
    wrong: '11:05 pm ¦ five to eleven ¦ 11:50 am ¦ 10:40',
  });
  example('When does the day begin?', 'midnight', {
    right: '00:00 ¦ 12 am ¦ 24:00',
    wrong: 'noon ¦ 12 pm',
  });
  example('Write 3:45 pm in the 24-hour clock.', '15:45', {
    right: '1545 ¦ 15.45',
    likelyWrong: '3:45 pm',
    wrong: '03:45',
  });
  example(
    'Wann beginnt der Film?',
    '19:30 Uhr',
    {
      right: 'halb acht ¦ um 19.30 Uhr ¦ halb acht abends ¦ neunzehn Uhr dreißig ¦ 19 Uhr 30',
      wrong: 'halb sieben ¦ halb acht morgens ¦ 19 Uhr',
    },
    de,
  );
  example(
    'Wie spät ist es?',
    '15:45 Uhr',
    { right: 'Viertel vor vier ¦ dreiviertel vier', wrong: 'Viertel nach vier ¦ viertel vier' },
    de,
  );
});
