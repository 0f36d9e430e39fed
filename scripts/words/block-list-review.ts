/** Model-labelled corrections to the two public lists of offensive words. */

const split = (words: string): string[] => words.trim().split(/\s+/);

/** Listed, but with an everyday or clinical sense, or only mildly rude. We print these and never set them. */
export const PRINTABLE = split(`
  anal anus areola autoerotic bareback barf bastinado bestiality bogan bondage boner bong boob boobies boobs booby
  boody boonies booty bugger buggered bung busty butt chav chinked chinking chug clansman clansmen clanswoman
  clanswomen clitoris cocked cockfight cocking cocky commie coondog crap crapola crapper crappy cummer dammit diddle
  dink dipstick domination dominatrix dong doodoo dope dumb ejaculation erotic erotism escort eunuch faeces fatso
  fecal fingering gangsta geez geezer genitals goddamn goddamned gora greaser grope gummer gypsies gypsy hadji haji
  hajji hardcore hillbillies hillbilly ho hobo hoes homoerotic honkers hooker hooters horniest horny hoser humping
  hussy idiot incest intercourse jackass jeez jig jigger jiggy kinky knobbing limey limy looser loser lovemaking
  lowlife mams masturbate masturbating masturbation moron muff muncher nazi niggard niggarded niggarding niggardliness
  niggle niggling nip nipple nookie nude nudger nudity nymphomania orgasm orgy paedophile pansies pansy panties panty
  pedophile pegging penis perv piker pimp playboy pom poo poof poop pooper porn porno pornography prick pubes pud puke
  puss quickie rape raper raping rapist rectum redleg redneck reefer retarding rigger rimming sadism scallywag scat
  scissoring semen sex sexed sexing sexpot sexual sexuality sexually sexy sissy slapper slave slimeball sloper slopy
  smut snatch sodomise sodomize sodomy sooty spit spitter spunk spunky squinty strappado stupid suck sucker swallower
  swastika swinger threesome throating tinker topless tosser transvestite turnon tushy twinkie undressing vagina
  vibrator viagra vomit voyeur vulva weenie weewee welcher whacker whiz whop willie wuss yank
`);

/** Listed, but harmless or a mere scrap of a word. Neither block list has these. */
export const HARMLESS = split(`
  armo beanbag bluegum bule chunky cumquat cunn ero evl flange floo forni fu gables geni jigg kimchis kumquat kwa orga
  panti pollock pric pudd rere sadis shav shrimping skeet snowballing spreadeagle stringer tang teste tortur triplex
  tuckahoe uck vibr welfare wn
`);

/** Slurs and obscenities that the lists rate as doubtful, or lack. */
export const UNPRINTABLE = split(`
  abo bitch clit cock dick dildo dyke fag faggy goyim jewboy kraut pussy tit
`);

/** Words that the lists lack and that nobody wants to find in a game at work. */
export const UNSETTABLE = split(`
  abortionist cripple genocide harlot holocaust lesbian massacre midget molest slavery strumpet suicidal wench
`);

/** Every word that holds one of these is unprintable, whatever the lists say. */
export const ROOTS =
  /fuck|cunt|(?<!s)nigger|^whor(e|ish)|^slut|^bitch|^wank|^faggot|^twat|(?<!mi|cu)shit(?!ta|tim|ake|zu)/;
