/** English for dates, times, money, ranges, algebra and reactions. */

import { months, onDial, type Notations } from '../value-words.js';

const DECADES = ['twen', 'thir', 'for', 'fif', 'six', 'seven', 'eigh', 'nine'];
const NAMED_MINUTES: Record<string, number> = { quarter: 15, half: 30 };

const minutesOf = (amount: string): number => NAMED_MINUTES[amount.toLowerCase()] ?? Number(amount);

export const englishNotations = (): Notations => ({
  date: [
    [/\bmay\b(?= (?:be|have|not)\b)/gi, 'might'],
    months(
      'jan(?:uary)? feb(?:r?uary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? ' +
        'sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?',
    ),
    [/(?<![a-z])(?:b\.? ?c(?:\.? ?e)?\b\.?|before christ)/gi, 'BC'],
    [/(?<![a-z])(?:a\.? ?d|c\.?e)(?![a-z])\.?/gi, 'AD'],
    [
      /\b(?:(\d\d)[ -])?(twen|thir|for|fif|six|seven|eigh|nine)ties\b/gi,
      (century, tens) => `${century || "'"}${DECADES.indexOf(tens.toLowerCase()) + 2}0s`,
    ],
    [/\b(\d\d) hundreds\b/gi, (century) => `${century}00s`],
    [/(?<=\d(?:st|nd|rd|th))[ -]?(?:centuary|centry|cent?\b\.?|c\b\.?)/gi, ' century'],
    [/\bC(\d\d)(?:th)?\b/g, '$1th century'],
    [/(?<=\d(?:st|nd|rd|th)?) (?:day )?of (?=@)|(?<=@\d\d?) (?:the|of|in) (?=\d)/gi, ' '],
  ],
  time: [
    [/(?<![a-z])([ap])\.? ?m\b\.?/gi, '$1m'],
    [/\b(\d\d?) oh? (\d)\b/gi, '$1:0$2'],
    [/(?<=\d) ?o'? ?clock\b/gi, " o'clock"],
    [/(?<=\d[:.]?\d\d) ?(?:hours|hrs?)\b/gi, ' h'],
    [
      /\b(?:a )?(quarter|half|\d\d?(?= (?:min|past|after))|5|10|2[05])(?: min(?:ute)?s?)? (past|after|to|till?|before) (\d\d?|noon|mid-?day|midnight)\b(?![:.]\d)(?: o'clock)?/gi,
      (amount, direction, hour) => {
        const past = /past|after/i.test(direction);
        const minutes = (past ? 1 : -1) * minutesOf(amount);
        if (/\d/.test(hour)) return onDial(hour, minutes);
        return `${onDial(12, minutes)} ${past === /night/i.test(hour) ? 'am' : 'pm'}`;
      },
    ],
    [/\bhalf (\d\d?)\b/gi, (hour) => onDial(hour, 30)],
    [/\b(?:12(?:[:.]00)?(?: o'clock| ?pm)? ?(?:at )?)?(?:noon|mid[- ]?day)\b/gi, '12:00 pm'],
    [/\b(?:12(?:[:.]00)?(?: o'clock| ?am)? ?(?:at )?)?midnight\b/gi, '12:00 am'],
    [/\b(?:in the|this) morning\b/gi, 'am'],
    [/(?<=\b(?:12|[1-4])(?:[:. ]\d\d)?(?: o'clock)? )at night\b/gi, 'am'],
    [/\b(?:(?:in the|this) (?:afternoon|evening)|at night|tonight)\b/gi, 'pm'],
  ],
  money: [
    [/(?<![a-z])(?:pounds?(?: sterling)?|quid|gbp)(?![a-z])/gi, '£'],
    [/(?<![a-z])(?:(?:(?:us )?dollars?|bucks?|usd)(?![a-z])|us ?\$)/gi, '$'],
    [/(?<![a-z])eur(?:os?)?(?![a-z])/gi, '€'],
    [/(?<![a-z])(?:yen|jpy)(?![a-z])/gi, '¥'],
    [/(?<![a-z])(?:rupees?|inr|rs)(?![a-z])\.?/gi, '₹'],
    [/(?<=\d ?)(?:pence|penny|pennies|p)\b/gi, 'p'],
    [/(?<=\d ?)(?:cents?|c)\b/gi, '¢'],
    [/\ba (?=[£$€](?! ?\d))/gi, '1 '],
    [/(?<=[£$€\d]) and (?=\d\d? ?[p¢])/gi, ' '],
  ],
  range: [
    [/\bbetween (\S+(?: \S+){0,3}?) (?:and|&) /gi, '$1 … '],
    [/ (?:up )?(?:to|through|until|till) |(?<=\d)to(?=\d)/gi, ' … '],
    [/\bplus or minus\b|\bgive or take\b/gi, '±'],
    [/\bbetween /gi, ' '],
  ],
  algebra: [
    [
      /\b(?:(?:is|must be|has to be) )?(?:(?:greater|more|bigger|larger) than or equal to|at least)\b/gi,
      '≥',
    ],
    [/\b(?:(?:is|must be|has to be) )?(?:(?:less|smaller) than or equal to|at most)\b/gi, '≤'],
    [/\b(?:(?:is|must be|has to be) )?(?:greater|more|bigger|larger) th[ae]n\b/gi, '>'],
    [/\b(?:(?:is|must be|has to be) )?(?:less|smaller) th[ae]n\b/gi, '<'],
    [/\b(?:is equal to|equals?)\b|(?<=(?:^|[ ,])[b-z] )is(?= (?:-|\d|minus|negative))/gi, '='],
    [/\bplus or minus\b/gi, '±'],
    [/\bplus\b/gi, '+'],
    [/\b(?:minus|negative|take away)\b/gi, '-'],
    [/\b(?:times|multiplied by)\b/gi, '*'],
    [/(?<=^|= ?)([^=]+) all (?:over|divided by)\b/gi, '($1)/'],
    [/\b(?:divided by|over)\b/gi, '/'],
    [/ ?\bsquared\b/gi, '^2'],
    [/ ?\bcubed\b/gi, '^3'],
    [/ to the (?:power (?:of )?)?(-? ?\d+|[a-z]\b)(?:st|nd|rd|th)?(?: power)?/gi, '^$1'],
    [/\b(?:the )?(?:square )?root(?: of)?\b/gi, '√'],
    [/\bopen bracket\b/gi, '('],
    [/\bclose bracket\b/gi, ')'],
    [/(?<=\d) to (?=\d)/gi, ':'],
    [/\band\b/gi, ';'],
    [/\bor\b/gi, '∨'],
  ],
  reaction: [
    [/\b(?:gives|yields|makes|forms|produces|goes to|arrow)\b/gi, '→'],
    [/ plus\b/gi, ' +'],
    [/ minus\b/gi, ' -'],
  ],
});
