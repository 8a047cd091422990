import { isKey } from '../engine/keyboard.ts';
import { alphabetFor, lettersOf } from '../engine/letters.ts';
import { isInScript, type Script, scriptOf } from '../engine/script.ts';
import { canSolve } from './levels.ts';
import type { Position } from './position.ts';
import { createPacer, type Thinking } from './thinking.ts';

/** These are letters of their own in any language, though few use them. */
export const RARE_LATIN = 'ÞƏŊƐƆƁƊƘƳƷ';

/**
 * The order is roughly by frequency, and then come letters that only some languages have.
 * A marked letter counts only
 * in a language that keeps it apart, where it is commoner than X or Q.
 */
const USUAL_LETTERS: Partial<Record<Script, string>> = {
  Latin: `EAİRIOTNSLÄCUDPMHGBÅÖÜÆØFYKWVÑŁĄĘŞÇĞČŠŽŘĂÂÎȘȚÁÍÓÚÝÉÐĐŻŚĆŃŹÕĀĒĪŪĖĮŲĻŅĶĢÊÔƠƯZXJQ${RARE_LATIN}`,
  Greek: 'ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ',
  Cyrillic: 'ОАЕИНТРСЛВКПМУДЯЫЬЗБГЙЧІЮХЖШЦЩФЭЪЁЇЄЈЉЊЋЂЏҐЎЃЌЅӘҒҚҢӨҰҮҺҖҲҶӢӮ',
  Armenian: 'ԱՆՐԵՈԻՒԿՏՄՍՅՎԼՀԴՑԹԳՊՔԲՂԾՇԽԶԸՋՌՉՁԺՓՃԷՕՖ',
  Georgian: 'აიესრმოლნდბვთუგტკშხცქზწფყღჩძპჯჭჰჟ',
  Hebrew: 'יוהלארתמבשנםעדקחכפסןגטצזךףץ',
  Arabic: 'اليمونرتبةعدسفهكقحجشطصىخزضثذغءظیکپچگژٹڈڑںھہے',
  Hiragana: 'いんうしかつくとたてよきこるすのなはりさらまにあれもやふけちおせひわほみめゆろえそへむねぬを',
  Hangul: 'ㅇㄱㅅㅈㄷㅂㅎㅁㄹㄴㅊㅌㅍㅋ',
  Devanagari: 'रकनसतमलपयहवदबगजचटशडअधभआखषथफणएइउछठईघझढ',
  Bengali: 'রনকতবলমসযপদটহগজশচডআধষখভঅছথফণইউএও',
  Gurmukhi: 'ਰਸਕਲਨਤਮਹਦਬਪਗਜਆਵਚਟਅਈਖੜਡਉਫਣਭ',
  Gujarati: 'રનકમતવલસપયદગજબટડહચશણઅળખધભઆથફ',
  Oriya: 'ରକନତବସମପଲଦୟଟଗଜହଣଳଶଚଡଆଅଷଧଖଭ',
  Tamil: 'கதமபலரடனவயசறளணநஅழஇஙஉஎஆ',
  Telugu: 'రనలకతమపవయసదటగచడబఅషజశణహ',
  Kannada: 'ರನಕತಲದಗಮವಯಸಳಪಟಬಡಹಣಅಶಜಚಷ',
  Malayalam: 'കനരതയലടമപവസളണറചങദഅഷശഗബ',
  Sinhala: 'නවකයරමතලසදපගහටබඩඅ',
  Thai: 'านรอกเงมยลวดทสตะปบคหแพขจไชใโ',
  Lao: 'ານກເງອວມດລສບຍະທຫຕປຄພແຂຈໄຊ',
  Khmer: 'រនកបមតសលងយទពដវចអជគហ',
  Myanmar: 'ကတနမသပရငအလစခယဆထဖည',
  Tibetan: 'སགབདངརམནལཔའཡཀཆཏཁཤ',
};

const LAST_CODE_UNIT = 0xffff;
const STEPS = { passOver: 10, lookUp: 2_000 };

const usualKeys = new Map<string, readonly string[]>();

/** Says whether guessing letter after letter is sure to reveal this word, whatever the vocabulary. */
export function canSolveWord(word: string, language?: string): boolean {
  if (/^[A-Z]+$/.test(word)) return true;
  const alphabet = alphabetFor(language);
  const letters = lettersOf(word, alphabet);
  const script = scriptOf(letters);
  return canSolve(script) && letters.every((letter) => letter.length === 1 && isKey(letter, alphabet));
}

/** Lists the script's usual letters that are still to be guessed, commonest first. */
export function usualLetters({ script, language, guessed }: Position): string[] {
  const alphabet = alphabetFor(language);
  const name = `${script} ${language}`;
  const keys =
    usualKeys.get(name) ??
    [...alphabet.capitals(USUAL_LETTERS[script] ?? '')].filter((letter) => isKey(letter, alphabet));
  usualKeys.set(name, keys);
  return keys.filter((letter) => !guessed.includes(letter));
}

/** Finds the commonest letter left. After the usual ones it walks through the script in Unicode order. */
export function* commonestLetter(position: Position): Thinking<string> {
  const [usual] = usualLetters(position);
  if (usual !== undefined) return usual;
  const alphabet = alphabetFor(position.language);
  const guessed = new Set(position.guessed);
  const isDue = createPacer();
  for (let code = 0; code <= LAST_CODE_UNIT; code++) {
    const letter = String.fromCharCode(code);
    const isUntried = isInScript(letter, position.script) && !guessed.has(letter);
    if (isUntried && isKey(letter, alphabet)) return letter;
    if (isDue(isUntried ? STEPS.lookUp : STEPS.passOver)) yield;
  }
  throw new RangeError('Every letter of the script has been guessed');
}
