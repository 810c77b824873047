"""The words that tell what a line is for. In a pattern, @ is a player, # a number and % a hand."""

import re

from msgspec import Struct

from scorekeeper.cli.talk.gist import Gist, whole
from scorekeeper.cli.talk.phrases import words_in

# These fit any intent, and change none.
FILLER = words_in("""
    @ # % a an the that this those these it its is are was were be been has have had to for of and
    he she they him her them his hers their theirs hes shes theyre theyve hed shell we weve us our
    i im ive id ill me you my just now please sorry really actually so then too all there here let
    lets can could will well would wants want like going gonna needs need got do ok right thats
    mine am ours yours
""")
NEGATIONS = words_in("""
    not no never nobody dont doesnt didnt wont isnt arent wasnt cant shouldnt hasnt havent neither
    aint without declines refuses
""")
# With one of these, nothing is being settled now.
SUPPOSING = "if|unless|maybe|might|perhaps|probably|whether|or"
# What is wished for, or must be done, corrects nothing.
NOT_YET_SO = r"could(?:ve| have)|wish|(?:has|have|needs?) to|must(?! be #)|by now|should meld"
DOUBTS = (
    f"{SUPPOSING}|when|after|before|later|soon|tomorrow"
    "|nearly|almost|joking|kidding|(?<!@ )who|what|why|how|does|did|each|everyone|everybody|both"
)
# These change what a number means, so are never passed over.
ARITHMETIC = (
    r"doubled?|twice|tripled?|half|halved?|times|off|extra|more|fewer|under|short|another|hundred"
    r"|thousand|dozen|minus|negative|less|plus|debit|penalty|bonus|owes?|instead|except|should"
    r"|would"
)
OWN_NUMBER = (
    r"mine|ours?|(?:i|we) (?:only |really |actually )?had|my (?:count|score|deadwood|%)|my(?= %)"
)
AND_THE_SPEAKER = (
    r"@ and (?:i|me|myself)|(?:i|me) and @|(?:me|i am|im) (?:too|as well)|so (?:do|am|will) i"
)
HAS_PAID = (
    r"^(?:i|ive|we|weve|@|everyone|all)(?: is| has| have)?(?: already| just)? "
    r"(?:paid|settled|squared|(?:gave|given|sent) @(?! #)|venmoed|transferred"
    r"|left (?:his|her))"
)
INTRODUCES = (
    r"(?:^|that |way )(?:im|i am|this is|my name is) @(?: by the way| btw"
    r"| (?:and )?@ is my partner)?$|(?:say|by) we i mean @$|^we (?:is|are|means) @$"
)
TAKES_OVER_TYPING = r"^@ (?:here|typing)(?: now)?$|(?:^|^@ is gone .*)(?:it|this is) @(?: now)?$"
OF_A_SLIP = "wrong|mistake|actually|meant|sorry|oops|missed|last|previous"
PUTS_RIGHT = (
    r"sorry|should\w*|ought\w*|not|really|actually|wrong|mistake|meant|chang\w+|fix|correct\w*"
    r"|amend|adjust|update|make|instead|miscounted|recounted|typo"
)
AS_WELL = "^add|too|also|as well|another|more|extra|forgot|forgotten|missed|left (?:out|off)"
SO_HAD = r"so (?:(?:he|she|it|its|thats?|is|was|had|has|only|really|makes) )*#$"
# A bonus card that stayed in hand may count against its side.
NEVER_PUT_DOWN = r"caught|held|holding|stuck with|in (?:his|her|their|my|our|@ is) hands?|in hand"
# A higher number cannot be a card.
HIGHEST_CARD = 10
# A number that is a difference, and not the count itself.
SO_MANY_MORE = (
    r"# (?:points )?(?:more|extra|short|too few)|shorted @ #"
    r"|(?:add|plus|another|extra|shorted|short) #|# (?:points )?(?:too low|under)"
    r"|forgot (?:the|our|their|@ is) #"
)
SO_MANY_FEWER = (
    r"# (?:points )?(?:less|fewer|too many|too much)|(?:[a-z]+ )?# off"
    r"|(?:lay|laid) off (?:an? )?#|# (?:points )?(?:too high|over)|(?:deduct|subtract"
    r"|take off(?: the)?) #"
)
NOT_FROM_NOW_ON = (
    r"while|until|till|minute|bit|next (?:week|time|game)"
    r"|(?<!from )(?:a|one|this|the next) (?:hand|round|one)"
)
# Why a score might be adjusted.
REASONS = r"forgot\w*|missed|for|because|penalty|bonus|misdealt?|owed|short|miscounted"


def is_negated(text: str) -> bool:
    """`text` is that of a gist."""
    return not NEGATIONS.isdisjoint(text.split())


class KeyWords(Struct, frozen=True):
    # A pattern that must be in the line.
    keys: str
    # Other words that may go with it.
    extras: str = ""
    # How many players, and how many numbers, the line may have.
    people: tuple[int, ...] = (1,)
    numbers: tuple[int, ...] = (0,)
    # Whether it may name one of the hands.
    of_a_hand: bool = False

    def has_room_for(self, gist: Gist) -> bool:
        if gist.hands and not self.of_a_hand:
            return False
        return len({*gist.people}) in self.people and len(gist.numbers) in self.numbers

    def is_all_of(self, gist: Gist) -> bool:
        return gist.says(self.keys) and self.has_room_for(gist) and not self.strange_in(gist.text)

    def strange_in(self, text: str) -> list[str]:
        known = FILLER | words_in(self.extras)
        return [word for word in re.sub(whole(self.keys), "", text).split() if word not in known]


STAYS_OUT = KeyWords(
    r"(?:not|isnt|aint|wont|doesnt|dont)(?: \w+){0,3} "
    r"(?:(?:buy|buying|come|coming) (?:back in|back|in)|re-?buy\w*|re-?join\w*)"
    r"|(?:stays?|staying) out|out for good|(?:watch|watching)",
    "no thanks again time says hell does from on",
)

CORRECTS = KeyWords(
    rf"{SO_MANY_MORE}(?=.*%)|(?:{SO_MANY_FEWER})(?=.*%)|oughta?(?! to (?:finish|do|win|end))"
    r"|recounted|should(?! finish| do| win| end)|shouldve|(?<=# )must(?= be)|meant|not(?= #)"
    r"|wasnt(?= #)|instead of|rather than|^sorry|change|correct|fix|amend|rectify|revise|update"
    r"|(?:really|actually)(?= had| was| #)|%|miscounted|wrong|typo|make(?= @| it #)|last one"
    r"|counted again|forgot(?= to take)|instead|(?:put|typed|wrote|said|entered) #(?= but| it)"
    r"|(?<=@ )says|laid off|(?:minus|negative)$",
    "only score scored scores won count left held holding caught stuck deadwood knocked with"
    " points down as"
    " put from say read in hand last one wrong on make typed wrote but by mistake melded melds"
    " entered wrongly small supposed than said found figure says reckons having get gets pts"
    " counted again makes recorded noticed go back round previous be at with on typo sat"
    " take add give another deduct off high low points made added up time gave copied cards over"
    " shorted comes came fact bump",
    people=(0, 1),
    numbers=(1, 2),
    of_a_hand=True,
)
# The call itself is in the game's own words, so is left for the reader of hands.
CALLERS = KeyWords(r"^sorry|(?:it|that) was(?= @)|not(?= @$)", "who one last", people=(1, 2))
SWAPS = KeyWords(
    r"(?:wrong|other) way (?:round|around|about)|a?round the wrong way|back to front|backwards"
    r"|reversed|reverse(?! (?:the |that )?(?:last )?(?:entry|same))"
    r"|mixed (?:\w+ ){0,2}up|(?:muddled|jumbled)(?: \w+){0,2}(?: up)?|transposed"
    r"|swap(?:ped)?|switch(?:ed)?|flip(?:ped)?|interchanged|exchange(?= @)|needs? (?:swapping"
    r"|switching)|confused(?= @ with @)"
    r"|@ is \w+ under @ and @ is under @|gave @ @ is \w+ and @ @ is|arse[- ]about"
    r"|(?:got|have|had) (?:\S+ ){1,4}turned a?round",
    "afraid hand two names points scores numbers counts round around over put typed should in"
    " ones last one on ya figures seem with",
    people=(0, 2),
    of_a_hand=True,
)
BELONGS = KeyWords(
    r"@ is # not @(?: is)?$|# (?:points )?(?:should (?:go|have gone)|belongs?) to @"
    r"|# (?:points )?(?:was|were|is|are) (?:for @|@(?: is)?)(?= not @|$)"
    r"|@ (?:got|had|scored|won) (?:the|that|those) #(?: points)?(?= not @)",
    "not last one",
    people=(1, 2),
    numbers=(1,),
    of_a_hand=True,
)
DELETES = KeyWords(
    r"scrap|scratch|cancel|undo|delete|erase|remove|forget|ignore|disregard|get rid of|strike"
    r"|never mind|^(?:go back(?! to| over| through)|back up)|(?<!to )scrub|wipe(?= %| that| what)"
    r"|bin"
    r"|ditch|nix|toss"
    r"|chuck(?: out)?(?! me| us| @| him| her)|(?:doesnt|shouldnt|should not|dont) count"
    r"|(?:rub|cross|throw) (?:\w+ |% ){0,3}out|take (?!him |her )(?:\w+ |% ){0,3}(?:back|off)",
    "what typed entered step scores last one entry line hand round wrong mistake about lot"
    " at altogether whole replay misdeal previous out same",
    people=(0,),
    of_a_hand=True,
)
VOIDS = KeyWords(
    r"(?:nobody|no one|noone|neither of us) (?:could |was able to |managed to )?"
    r"(?:won|wins|scored|scores|knocke?d?|called|call|went (?:out|down)|go out|got (?:anything|it"
    r"|that)"
    r"|got there)"
    r"|^dead hand|no result|(?:down|came|got) to (?:the )?last # cards|down to # cards"
    r"|r[au]n the (?:stock|deck|pack)|no (?:score|winner)(?! yet| so far)"
    r"|(?:was|is|its) a (?:draw|wash|dead hand)"
    r"|(?<!my )(?<!his )(?<!her )(?:stock|deck|pack|cards)(?: is| are| has| have| was)? "
    r"(?:r[au]n out|finished|got over|gone|empty|exhausted|used up)|r[au]n out of (?:cards|stock)",
    "one hand round time because as since in on down last cards stock deck pack pile before anyone"
    " anybody out went left only draw from with end bottom reached played ran came"
    " pick up no",
    people=(0,),
    numbers=(0, 1),
)
REGRETS = KeyWords(r"wrong(?! way)|mistake|messed up|typo", "made person one typed oh", people=(0,))
FOR_THE_HAND = r"for (?:that|this|the) (?:hand|round|deal|one)"
ADDS = KeyWords(
    r"add|forgot|give|award|credit|(?:another|extra|bonus of) #|# (?:more|extra|bonus)"
    r"|put # (?:more )?on",
    "points pts point score on onto more extra another gets get bonus total with out tack stick",
    numbers=(1,),
)
TAKES_OFF = KeyWords(
    r"deduct|subtract|dock|docked|take (?:off|away)|take # (?:points )?(?:off|from|away)",
    "points point score from off total",
    numbers=(1,),
)
TAKES_BACK = KeyWords(r"take (?:that|the) # (?:back|off)", "off again", people=(0,), numbers=(1,))
PENALISES = KeyWords(
    r"penalty|penali[sz]ed?|fined", "points point gets get takes give by", numbers=(1,)
)
SITS_OUT = KeyWords(
    r"(?:sits?|sitting|sat) (?:\w+ ){0,3}out|(?:skips?|skipping|miss|misses|missing)"
    r"(?= this| (?:him|her) out| her this| him this| the next| a hand| a round)"
    r"|skip(?= @| him| her)|(?:deal|leave|count) (?:@|him|her) out|deal a?round (?:@|him|her)"
    r"|(?:takes?|taking) (?:this|the next|a) \w+ off|pass(?:es|ing)?(?= this (?:hand|round|one))"
    r"|(?:rest\w*|break|breather)(?= for (?:a|one|this) (?:hand|round))|^no(?= @ this)"
    r"|(?<=this one )without|(?<=this hand )without|without(?= @ this)|not in(?= this)"
    r"|not playing this|giv(?:es|ing) (?:\w+ ){1,3}a miss",
    "one hand round next time out take takes taking playing play",
    people=(1, 2, 3),
)
BUYS_IN = KeyWords(
    r"(?:buys?|buying|bought) (?:(?:@|him|her|himself|herself) )?(?:back in|back|in)|buy-in"
    r"|re-?(?:buys?|buying|joins?|joining|enters?|entering)|back in"
    r"|deal (?:@|him|her) (?:back in|in again)|have another go",
    "bust busted out over gone went but again in come coming comes pays paying pay put game paid"
    " up says money throwing chipping then on go",
)
RELATIONS = (
    "husband wife partner friend neighbour neighbor mum mom mother dad father sister brother son"
    " daughter grandson granddaughter girlfriend boyfriend cousin nephew niece buddy mate pal"
    " colleague bf gf roommate flatmate housemate missus hubby"
)
TO_PLAY = (
    r"(?:sitt|jump|hopp)ing in|(?:jumps|hops) in|chair|sheet|join\w*|play\w*|deal\w*|put (?:him"
    r"|her) in|count|add|(?:wants|get) in"
)
JOINS = KeyWords(
    r"joins?|joined|joining|arrives|arrived|(?<!game )(?<!books )here$"
    r"|(?:turned|showed|shown|rocked|pitched) up"
    r"|(?:come|came|walked|popped|dropped|stopped) (?:in|by|round|over)|(?:deal|count)(?= \w+ in)"
    r"|new player|wants in|be dealt in|(?:put|deal) (?:him|her) in|dealing in|get in"
    r"|(?:com|sitt|jump|hopp)ing in|(?:jumps|hops) in|pull\w* up a chair|put(?= \w+ on the sheet)"
    r"|got (?:home|here)|(?:wants|like|going) to play|playing (?:too|as well)",
    "in game table player add as also play hand on sheet come from next door love back work"
    f" {RELATIONS}",
    people=(0,),
)
SUBSTITUTES = KeyWords(
    r"replac\w+|(?:takes?|taking|took) over|(?:takes?|taking|took|having|(?:(?:play|sit"
    r"|go)\w* )?in) (?:@ is|@|his|her) "
    r"(?:place|spot|seat|cards|chair)|(?:sub|subs|subbing|stands?|standing|fills?|filling) in"
    r"|subbing|subs|(?:swapping|stepping|steps) in|playing (?:@ is|his|her) cards"
    r"|(?:plays?|playing|sits? in|sitting in) (?:for|instead of)(?= @)"
    r"|(?:swap|switch)(?= @ (?:out )?(?:for|with))|in (?:instead of|in place of|for)(?= @)",
    "with out from by play plays playing leave leaves leaving left go home off gotta heading bed"
    f" tired next hand rest game on gone put bring back {RELATIONS}",
    numbers=(0, 1),  # An hour of the clock.
)
# To leave the joker, or to leave someone out, is not to leave.
LEAVING = (
    r"leav(?:e|es|ing)(?! (?:the|an?|his|her|their|that|it|him|them|@|#)(?!\S)(?! game| table))"
)
OUT_FOR_GOOD = (
    r"(?:sit\w*|count @|deal @|leave @) out (?:for )?(?:the rest(?: of the \w+)?|from now on|good)"
)
LEAVES = KeyWords(
    rf"{LEAVING}|(?:going|gone|go|goes|off|went|heading) (?:to bed|home)"
    r"|(?:has|got|needs) to (?:go|get off|dash|shoot off)"
    r"|(?:drops|dropping|dropped|pulls|pulling) out of the game|quits|quitting"
    r"|(?:heading|headed) (?:off|out)|taking off|turning in|gotta (?:go|run|head out)|had enough"
    r"|(?:dropping|pulling) out|calling it a (?:night|day)|(?:s?hes?|@ is) off$"
    r"|(?:gone|done|retiring) for the (?:night|evening)|head home"
    r"|(?:remove|take) (?:him|her|@) (?:from|out of) the game|had to go|withdraws? from the game"
    r"|shoot through|bail(?:s|ed|ing)"
    r"|(?:has to|gotta|got to) (?:bounce|split|run|dash)|shooting off|packing it in|out of here"
    rf"|(?:wont be|isnt|is not) playing any ?more|wont be back|{OUT_FOR_GOOD}",
    "game table off night early tired call must called away",
)
DEALS = KeyWords(
    r"(?:@|you|he|she)(?: is| will| shall| going| can| should| to| turn| go| your| its| it| ll)* "
    r"(?:deals?|dealing)(?! @| him| her| them| in| out| a?round| well| so| too| like| really)"
    r"|deal is with @|(?:give|pass) @ the deal|@ to shuffle",
    "next time one hand round first did last dealt still instead",
)
TARGETS = KeyWords(
    r"(?:play|playing|go|going|first|game|up|race)(?: it| on| is)? (?:to|until|till)(?= #)|target"
    r"|(?:extend|carry on|play on)(?: it| the game)? to(?= #)|(?:winning score|limit"
    r"|goal)(?= to #| #"
    r"| is #)|^(?:lets |make it |have |go )+out at(?= #)"
    r"|(?:(?:youre|you are|its) out|stop) at(?= #)",
    "keep extend increase reduce first bump make change raise lower points instead wins tonight"
    " only one shall"
    " play"
    " playing up go shorter longer keep stop from on",
    people=(0,),
    numbers=(1,),
)
CURRENCY = KeyWords(
    r"(?:to|in|be|its|it is|use|using|make it|want) (?:dollars|pounds|euros|rupees)",
    "change switch put money stake should currency play playing not pounds dollars euros instead",
    people=(0,),
)
SHARING = (
    r"(?:divvy|split(?:s|ting)?|shar(?:es?|ing)|divid(?:es?|ing)|chop(?:ping)?)(?: out| up)?"
    r"|(?:go|going|gone) (?:halves|half and half|halfsies|halfers|fifty-fifty) (?:on"
    r"|with|in)"
)
SPLITS = KeyWords(
    rf"(?:{SHARING}) (?:the )?(?:pot|pool|kitty|money|winnings)"
    r"|(?:split|share|divide|divvy|chop)(?: it| up| out| what is there| what there)+(?= between"
    r"| among|$)",
    "between among down middle equally evenly stop finish end done call night day quits leave game"
    " out"
    " agree agrees agreed decide decided late getting still in half fifty-fifty tired knackered"
    " shattered rest ways remaining",
    people=(0, 1, 2, 3, 4),
)
SPLITS_UNEVENLY = KeyWords(
    SPLITS.keys, f"{SPLITS.extras} gets get takes", people=(2, 3, 4), numbers=(2, 3, 4)
)
ENDS = KeyWords(
    r"game (?:is )?over|(?:conclude|end of) the game|end it|done|(?<!a )finished"
    r"|wrap(?:ping)? (?:it )?up|thats? (?:is )?us|that(?: ?ll| will) do(?: it)?"
    r"|that (?:is )?all|call(?:ing)? it (?:a night|a day|quits)"
    r"|(?<!kind )(?<!good )(?<!oddly )enough(?! to)|(?:stop|finish|end)(?= t?here| now|$)"
    r"|pack(?:ing)? (?:it )?(?:up|in)|thats? it|leave it there",
    "tonight today night game time playing late getting goodnight everyone folks go cheers"
    " call declare as stands scores with end over",
    people=(0,),
)
# A no that is not just for the player who was asked.
NO_FOR_ALL = (
    r"nobody|noone|no[- ]one|none|neither|(?:everyone|everybody|all) (?:\w+ )?(?:out|done)"
    rf"|(?:were|weve|we|let)(?: \w+){{0,3}} (?:{ENDS.keys}|stopping|finishing)"
    r"|(?:were|we are) both out|^(?:no|nah|nope) (?:\w+ ){0,2}both"
)
STARTS_AGAIN = KeyWords(
    r"(?:another|new|one more|fresh) game|(?:play|go|start) again|start over|rematch|run it back"
    r"|one more$",
    "scrap start play shall same players time teams partners people lot go on yes yeah ya sure",
    people=(0,),
    numbers=(0, 1),
)
