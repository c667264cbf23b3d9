import type { Phrases } from '../language.js';

export const GERMAN_PHRASES: Phrases = {
  noAttempt:
    /^((sorry|ich|das|es|hab|habe|bin|mir|leider|echt|gar) )*(kein(e|en)? (ahnung|plan|idee)|weiss( (ich|es|das|leider|echt|gar))* nicht( mehr)?|nicht sicher|(?<=habe? (ich |es )?)vergessen)( sorry| leider)?$/,
  opening:
    /^(?:(?:ich (?:glaube?|denke?|meine|vermute|würde sagen)|(?:meine|die) antwort (?:ist|lautet))(?:,? dass)?[,:]? (?!(?:nicht|schon|an)\b)|(?:meiner meinung nach|vielleicht|wahrscheinlich|ähm?),? |also, |antwort: )/i,
  closing: /,? (?:glaube?|denke?|vermute) ich$/i,
  quantity:
    /^(masse|volumen|weg|strecke|zeit|kraft|fläche|arbeit|energie|leistung|spannung|stromstärke|widerstand)$/i,
  aboutKnowing: /\b(ahnung|idee|keine?n? plan|weiss( \w+)* nicht|(un)?sicher|vergessen)\b/,
  defines: / (?:bedeutet|steht für) /i,
  unitLead: /\bwie ?viele?n? (?!an? )/gi,
  list: /\b(alle|liste|zähle)\b/i,
  condition: /\b(wenns?|falls|wie)\b/i,
  refusal: /^nein$/,
  and: /\bund\b/,
};
