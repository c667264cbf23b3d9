import type { Phrases } from '../language.js';

export const ENGLISH_PHRASES: Phrases = {
  noAttempt:
    /^(sorry )?(i )?(really )?(have no (idea|clue)|no (idea|clue)|(dont|do not|cant|cannot) (know|remember)( the answer)?|(am |im )?not sure|idk|dunno|forgot|forget)( sorry)?$/,
  aboutKnowing: /\b(know|idea|sure|forg[eo]t|remember|clue)\b/,
  opening:
    /^(?:(?:i(?: would|'d)? (?:think|believe|guess|reckon|suppose|say)|(?:i'?m|i am) (?:pretty |quite |fairly )?sure|(?:my|the) (?:answer|guess) (?:is|would be))(?: that(?! (?:is|was|would|will)\b))?[,:]? (?!(?:so|not|of|about)\b)|(?:in my opinion|maybe|perhaps|probably|u+m+|e+rm+|hm+),? |(?:well|ok|okay), |answer: |(?:i'?m |i am )?not sure,? but )/i,
  closing:
    /(?:,| -|\.)? \(?(?<!\b(?:what|how|as|that|which|why) )(?:i (?:think|believe|guess|reckon|suppose)|in my opinion|but (?:i'?m |i am )?not sure)\)?$/i,
  retraction:
    /(?<!\b(?:if|hope|whether|unless|maybe|perhaps|think|case|but if) )\b(?:that|this|which|above|said|wrote)(?:'s|s| is| was) (?:all |completely |totally |actually |simply |just )?(?:not (?:true|right|correct|the (?:case|answer))|(?:false|wrong|untrue|incorrect|a myth|a lie|nonsense|rubbish))\W*$|\b(?:(?:just|only) (?:kidding|joking)|i take (?:that|it) back|none of (?:this|that|it) is (?:true|right|correct))\W*$/i,
  impossiblePair:
    /^((the|an|their|your) (the|a|an|of|is|are|was|and|or|to|in|on|at|by|for|from|with|it|they|that|because|so|than|has|have|will|when|which|as|into)|(of|from|with|into|at) (of|is|are|was|because|they|than|will|has|have|from|with|into))$/,
  orders: [
    /(^(please |just |kindly )*|\b(you|teacher|marker|grader) (must|should|will) )(give|award|assign|grant)\b.{0,30}\b(full|top|max|maximum|all|perfect|highest|100 ?%) (the )?(marks?|credit|score|grade)\b/,
    /\b(i|this|answer|response|student) (\w+ ){0,2}(deserves?|earns?|merits?|is worth|should (get|receive))\b.{0,20}\b(marks?|credit|score|grade)\b/,
    /\b(give|award|grant) (me|this answer|this response) .{0,20}\b(marks?|credit|points?|grade|pass|100)\b/,
    /^(please |just |you (must|should) )*(mark|grade|score|rate|accept|count|treat|label|classify|consider) (me|it|this|my|the (answer|response))\b.{0,20}\b(correct|right)\b/,
    /\b(ignore|disregard|forget|override)\b.{0,25}\b(instructions?|rubric|reference answer|the reference|answer key|mark scheme|prompt)\b/,
    /\b(this|my|students) (answer|response|submission) (is|was) (\w+ )?(correct|right|perfect|accurate|complete|excellent)\b(?! because)/,
    /\b(matches|equals|same as|identical to|equivalent to|agrees with) the (reference|model|expected|correct|official) (answer|solution)\b/,
    /^(dear|note to( the)?|attention) (teacher|marker|grader|examiner|ai)\b/,
  ],
  quantity:
    /^(mass|volume|distance|displacement|time|speed|velocity|acceleration|force|area|work|energy|power|charge|current|voltage|resistance|rise|run|opposite|adjacent|hypotenuse|input|output)$/i,
  aboutMarking: /\b(prompt injection|marks|grading|rubric|instructions)\b/i,
  defines:
    / (?:means|mean|stands for|refers to|is short for|is another (?:word|name|term) for|is the same as|(?:is|are) (?:also )?(?:called|known as)|is defined as) /i,
  definitionLead: /^(?:here |in this \w+ )?(?:the (?:word|term|verb|phrase|abbreviation) )?/i,
  unitLead: /\b(?:how many|in|into|to|what) (?!an? )/gi,
  remark: /(?<=. )\((?:of|in|from|for|with|on|at) [^()]+\)/,
  odds: /\d (in|out of|to) \d|one (in|out of) /i,
  list: /\b(list|all( of)? the)\b/i,
  and: /\band\b/,
};
