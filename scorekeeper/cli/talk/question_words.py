"""The words that tell what a question asks. The patterns are written as in `key_words`."""

from scorekeeper.cli.talk.key_words import KeyWords

WHOLE_EVENING = (
    r"(?:in )?total|altogether|overall|tonight|evening|(?:all|the|whole) night"
    r"|(?:all|both) (?:the )?games"
)
_ASKING = (
    "what whats how hows who whos where which tell show print give read see say again remind at"
    " back look out list"
)
LOOKS = {
    "standings": KeyWords(
        r"scores on the doors|scores?|totals?|standings?|(?<!for )winning|losing|leading|lead"
        r"|ahead|behind|state of play|close|the (?:spread|gap|margin|difference)|position"
        r"|(?:everyone|everybody|we|i|they|@) (?:all )?(?:on|at|doing|stand|got|looking)|tracking"
        r"|up to(?! #)|(?:did|we|i|they|@) (?:all )?(?:finish|finished|end|ended)(?: up)? "
        r"(?:on|with|at)|how (?:is )?it (?:going|looking|stand)|pot|kitty|prize(?: pool| money)?"
        r"|how far|many to go|needs? to win|(?:anyone|anybody) (?:close to|near|nearly) "
        r"(?:going out|out|bust)",
        f"{_ASKING} much many points in by far up running current present final moment"
        " everyone did does am off from looking like got deal deals dealing check cumulative till"
        " wise both money big size right sitting pts",
        people=(0, 1, 2),
    ),
    "dealer": KeyWords(
        r"(?:whose|whos?|which of us)(?: \w+){0,5} "
        r"(?:deals?|dealing|dealer|shuffles?|shuffling|distribute)|whose (?:go|turn)"
        r"|^(?:my|@ is) deal or (?:his|hers|yours|mine|@ is)|whos? (?:is )?dishing (?:th)?em out"
        r"|^(?:am i|is @|is it) (?:my |@ is )?(?:deal|dealing|dealer)",
        f"{_ASKING} next time hand one round turn anyway cards or",
        people=(0, 1),
    ),
    "explain": KeyWords(
        r"who (?:won|got|took) (?:that|it)|(?:work|worked) (?:that |it )?out|how come|breakdown",
        f"{_ASKING} one hand did",
        people=(0,),
    ),
    "settle": KeyWords(
        r"owes?|owed|owing|settle|settling|square up|pay up|damage|winnings|cash up|who pays"
        r"|coughs? up|venmo|zelle|paypal|e-?transfer|gpay|paytm|upi|tikkie|revolut",
        f"{_ASKING} whom much up does everyone everybody anybody anyone money time am anything"
        " work out each other tonight total in altogether overall evening whole night gotta go"
        " far wise moneywise nobody",
        people=(0, 1, 2),
    ),
    "sheet": KeyWords(
        r"sheet|scoresheet|scorecard|(?:every|each|all the) (?:hand|round)s?|hands so far"
        r"|hand by hand|(?:hand|round)[- ]?wise|recap|pad|the hands|hands played",
        f"{_ASKING} back display game score scores whole full so far look from tonight played"
        f" statement",
        people=(0,),
    ),
}
PAYING = (
    r"pays?|paying|paid|owes?|owed|owing|venmo|zelle|paypal|e-?transfer|gpay|paytm|upi|tikkie"
    r"|revolut|monzo|in for|damage"
)
# These may be about money or about points.
FARING = (
    r"^(?:how much|how far|what|whats|who|is|did|does|has|will) .*"
    r"(?:win|wins|won|winning|gets?|getting|lose|lost|collect|up|down)"
)
# With one of these, a question about paying or getting is about the play.
OF_THE_PLAY = (
    r"(?:go|goes|going|went|put|puts|lay|lays|laid|pick|picks|picked|come|turn\w*) (?:\w+ )?"
    r"(?:up|down)|(?<!in )for(?! (?:the|this|that) (?:game|pool))|why .*(?:hand|round)|if|when"
    r"|buy\w*"
    r"|re-?(?:buy|join)\w*|by|back in|get (?:in|out|to|down)|deal\w*|cards?|points?|score"
    r"|needs? to win|next|(?:that|it)$"
)
# A question about one of the hands, which `explain` answers.
ABOUT_A_HAND = KeyWords(
    r"^(?:what|whats|how|who|whos|show|tell|read|remind)|^(?:the )?(?:scores?|result)(?= %$)",
    f"{_ASKING} score scores scored points result get did won win took happened went go out many"
    " much everyone each in on about",
    people=(0, 1, 2),
    of_a_hand=True,
)
SCORE_BACK_THEN = KeyWords(
    r"(?:scores?|totals?) (?:after|before) %", _ASKING, people=(0, 1), of_a_hand=True
)
# The call itself is in the game's own words.
MAY_CALL = (
    r"(?:(?:@ (?:is asking|asks|wants to know) )?(?:can|could|may) (?:i|we|you|u|one|he|she|@"
    r"|(?:the|my) \w+)"
    r"|(?:is|am|are) (?:it|i|we|you|he|she|@) (?:allowed|ok|legal) to"
    r"|@ .* (?:if|whether) (?:you|he|she) can) (?:still )?(.+) "
    r"(?:with|on|if (?:i|he|she|@)s?(?: is| am| has)? (?:has|have|holding|got)) (?:exactly )?"
    r"(?:an? )?#"
)
HAS_AND_MAY_CALL = (
    r"(?:@|i|ive|im|s?hes?)(?: is| has| have| got| on| holding| only| sitting| with)* #"
    r"(?: left| points| deadwood)? (?:so )?(?:can|may) (?:i|s?he|@) (?:still )?(.+)"
)
WHETHER_ALLOWED = (
    r"^(?:is|am|are) (?:\S+ ){0,3}(?:allowed|permitted|enough|ok|legal)|can (?:s?he|i|@)|(?:is"
    r"|am) (?:s?he"
    r"|i|@) allowed"
    r"|(?:s?he|@) can .*(?:is that right|true)|(?:if|whether) (?:\S+ ){1,2}(?:(?:is )?(?:allowed"
    r"|permitted) to|can|may)"
    r"|^(?:may|could) @|(?:wants?|trying) to .* is that (?:good|legal|ok|allowed|right)"
    r"|(?:is|are) (?:calling|knocking|going) .* is that (?:good|legal|ok|okay|allowed)"
    r"|(?:reckons|thinks) (?:s?he|you) can|^(?:may|can) (?:a player|one|you|anyone|someone)"
)
OF_A_COUNT = r"(?:with|on|has|have|holding|got) (?:exactly |an? )?#(?! (?:and|of|or))"
WHO_STARTS = r"whos? (?:plays|goes|starts|leads|draws|is|playing|going)(?: off)? first|who starts"
WHOSE_STAKE = (
    r"(?:stake|money|that|it) (?:per|for each) (?:person|player|partner\w*|side|team)"
    r"|each or (?:between|per)"
)
WHO_WON = KeyWords(
    r"whos? (?:has )?won(?! that| it)|(?:anyone|anybody) won", "game yet", people=(0,)
)
WHO_DEALT = KeyWords(
    r"who (?:just )?dealt|(?:who|whose) (?:deal was|was (?:the )?(?:last )?(?:dealer|dealing))",
    "last one time hand",
    people=(0,),
    of_a_hand=True,
)
TO_OPEN = KeyWords(
    r"^(?:@ wants to know )?(?:whats?|how)(?= .*(?:meld|open|down|minimum|on the board))",
    "does must much many require requires required points pts girls boys guys lads first initial"
    " meld"
    " open opening go get come"
    " lay put down minimum time board"
    " everyone each side team requirement hand round past over on",
    people=(0, 1),
    numbers=(0, 1),
)
NEEDS_TO_OPEN = KeyWords(
    r"^(?:for opening )?(?:do|does)? ?(?:we|i|they|@) (?:still )?need #"
    r"|^(?:our|their|@ is) minimum",
    "or yet still open opening meld go get down time hand first",
    people=(0, 1),
    numbers=(0, 1, 2),
)
BEST_HAND = KeyWords(
    r"(?:best|worst|biggest|highest|lowest) (?:single )?(?:hand|round)",
    f"{_ASKING} far tonight yet",
    people=(0, 1),
)
HANDS_WON = KeyWords(
    r"^(?:how many (?:hands|rounds) .*(?:won|win|taken|took)|how many boxes .*(?:have|got|won)"
    r"|whos? (?:has )?(?:won|took|taken) (?:the )?(?:most|more) (?:hands|rounds))",
    "each apiece far tonight now won till until up date both everyone",
    people=(0, 1, 2),
)
BONUS = KeyWords(r"^(?:what|how)(?= .*(?:bonus|worth|get for))", "bonus worth much many get again")
