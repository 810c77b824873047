"""What players say at the table, as patterns. Each must match a whole line, in any letter case.

In a pattern, <who> is a player, <new> a latecomer, <after> a neighbour, <hand> one of the hands,
<entry> a correction, <number> a number, <amount> a sum, and <money> a sum with its currency.
"""

from scorekeeper.entry.english import NUMBERS


def words_in(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _each(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.strip().splitlines())


def _answers(words: str, manners: tuple[str, ...]) -> tuple[str, ...]:
    answers = []
    for word in words.split(", "):
        said = [word, *(f"{word}{gap} {each}" for each in manners for gap in ("", ","))]
        answers += [each + stop for each in said for stop in ("", ".", "!")]
    return tuple(answers)


YES = _answers(
    "y, yes, yeah, yep, yup, aye, ok, okay, sure, please, please do, go on, go ahead, of course, "
    "why not, alright, all right, definitely, absolutely, ya, yea, yeh, yah, sure thing, correct, "
    "one more, another, another one, again, affirmative, let's go, ye, you bet, might as well,"
    " haan, you betcha, fine yes, i suppose, "
    "i guess, go for it, let's",
    (
        "please",
        "thanks",
        "thank you",
        "then",
        "why not",
        "of course",
        "course he does",
        "course she does",
        "go on",
        "go on then",
        "he does",
        "she does",
        "they do",
        "i do",
        "that's it",
    ),
)
NO = _answers(
    "n, no, nope, nah, negative, naw, nup, absolutely not, definitely not, certainly not, not now, "
    "not this time, not tonight, not today, no more, no way, not me, not for me",
    (
        "thanks",
        "thank you",
        "ta",
        "he doesn't",
        "she doesn't",
        "they don't",
        "he's not",
        "she's not",
    ),
)

# Manners, which change nothing.
BEFORE = (
    r"(?:(?:please|ok|okay|so|right|now|and|oh|hey|um|actually|sorry|wait|let'?s|from now on),? )*"
)
AFTER = r"(?:,? (?:please|thanks|thank you|now|then|so))*"

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
ORDINALS = {word: number for number, word in enumerate(_ORDINALS.split(), start=1)}
ORDINALS["opening"] = 1
LAST = ("last", "latest", "previous")
WHICH = "|".join([*LAST, *ORDINALS, r"\d{1,9}(?:st|nd|rd|th)"])
_COUNTING = r"\d{1,9}|one|two|three|four|five|six|seven|eight|nine|ten"
# From one to ninety-nine.
NUMBER_IN_WORDS = "|".join(word for word, number in NUMBERS.items() if number)
# How an amount is written, for each way that its currency is said.
CURRENCIES = {
    "pence|penny": "{}p",
    "cents?": "{}c",
    "pounds?|quid": "£{}",
    "dollars?|bucks?": "${}",
    "euros?": "€{}",
    "rupees?|rs": "₹{}",
}
_SUM = r"\d*[.,]?\d+"
_NAMED = "|".join(CURRENCIES)
_MONEY = (
    rf"(?:[£$€¥₹]|rs\.?) ?{_SUM}|{_SUM} ?(?:[pc¢£$€₹]|{_NAMED})"
    rf"|(?:a|{_COUNTING}|twenty|fifty) (?:{_NAMED})"
)
SLOTS = {
    "who": ".+?",
    "new": ".+?",
    "after": ".+?",
    "entry": ".+",
    "hand": rf"(?:hand|round) (?:number )?#?(?:{_COUNTING})|#?\d{{1,9}}"
    rf"|(?:the |that (?=\w+ hand))?(?:{WHICH})(?: hand| round| one)?",
    "number": r"-?\d{1,3}(?:,\d{3})+|-?\d{1,9}",
    "money": _MONEY,
    "amount": f"{_MONEY}|{_SUM}",
}

_SHOW = r"(?:(?:(?:can|could) (?:i|we) see|show|print|see|view|(?:show|tell|give) (?:me|us)) )?"
_WHAT = r"(?:what(?:'?s| is| are|'re| was) )?"
_LOOK = rf"{_SHOW}{_WHAT}(?:the |our |my )?(?:current |latest |final )?"
_IS = r"(?:'?s| is| are|'re)"
_HAS = r"(?:'s| has| have)?"
_WILL = r"(?: will|'ll| wants to| would like to| is going to| has to| needs to)"
_GAME = r"(?: (?:the|this) (?:game|table)| us| game)?"
_NEXT = (
    r"(?: next| first| this(?: hand| one| time| round)?| (?:the )?next (?:hand|one"
    r"|round))?(?: instead)?"
)
_FIRST = r"(?: first| (?:the first|this|that)(?: hand| one| round| time)?| to start(?: with)?)?"
_SEAT = (
    r"(?:,? (?:s?he'?s )?(?:sitting |sat )?(?:(?:after|left of|(?:on|to) the left of) <after>"
    r"|between <after> and <who>))?"
)
_START = (
    r"(?:,? (?:on|with|at(?! (?:1[0-2]|[1-9])$)|starting (?:on|at|with)) <number>(?: points)?)?"
)
_FIX = r"(?:fix|amend|correct|change|edit|update)"
_SHOULD = r"(?:should (?:be|have(?: been| had)?)|(?:was|had) (?:actually|really))"
_SET = r"(?:(?:set|change|make|raise|increase|reduce|lower|double|up) )?(?:the )?"
_EACH = r"(?: ?(?:a|per|/) ?(?:point|unit|go))"
_PLAY = r"(?:we(?:'re| are| were|'ll| always| usually)? )?play(?:ing)?"
_MAKE_IT = (
    r"(?:do|(?:change|revise|raise) the (?:rate|stakes?) to|(?:make|call|keep) it"
    r"|(?:let us )?keep|(?:bump|put|raise|up) it(?: up)? to)"
)
_NOT_THE_OLD = r"(?:,? (?:not|instead of) \S*\d\S*)?"
_AFTER_A_TARGET = rf"(?: points)?(?: wins| instead)?{_NOT_THE_OLD}"
_NO_STAKE = r"no (?:stakes?|money)(?: this time| tonight)?"

# Lines that only look, by the command that answers them.
LOOKS = {
    "standings": _each(rf"""
        {_LOOK}(?:scores?|totals?|standings?|score ?board|leader ?board|status|pot|pool)(?: so far)?
        {_SHOW}who{_IS} (?:winning|leading|ahead|losing|behind|last|in front|on top|(?:still )?in)
        who{_IS} (?:in the lead|out|(?:still )?playing)|who (?:leads|won)(?: the game)?
        how (?:many|much)(?: more)?(?: points)? do (?:i|we) need(?: to win)?
        (?:(?:give (?:me|us) )?an )?update|are we nearly (?:done|there)|how much longer(?: to go)?
        where (?:are we(?: at)?|do (?:we|things|i) stand)
        how (?:are we doing|do (?:we|things) stand)|how much is in it|(?:what'?s|what is) the stand
        {_LOOK}<who>'s (?:score|total)|(?:what|how){_IS} <who> (?:on|doing|going)
        how{_IS} (?:we|i|it|things) (?:going|getting on|looking)|where were we|points table
        where does that leave (?:us|me|everyone|everybody|things)
        (?:what|how (?:much|many(?: points)?)) (?:does|has|do|have) <who> (?:have|got|need)
        how much{_IS} in the (?:pot|pool)|what{_IS} in the (?:pot|pool)
    """),
    "sheet": _each(rf"""
        {_LOOK}(?:(?:score ?)?(?:sheet|pad|card)|history|(?:all (?:the )?)?hands(?: so far)?)
        (?:hand|round) by (?:hand|round)|(?:go through|list) the (?:hands|rounds)(?: for \w+)?
        {_LOOK}(?:everything so far|full breakdown)
        how many hands(?: have we (?:played|had)| so far)?|what hand (?:is (?:it|this)|are we on)
    """),
    "dealer": _each(rf"""
        who (?:deals|starts|(?:should|will) deal|(?:is |goes )?next to deal){_NEXT}
        who{_IS} (?:dealing|(?:next )?to deal|(?:the )?(?:next )?dealer){_NEXT}
        (?:whose|who'?s) (?:deal|(?:turn|go) (?:is it )?to deal)(?: is it)?{_NEXT}
        who{_HAS} (?:got )?the (?:deal|cards){_NEXT}
        who{_IS} up to deal|should(?:n'?t)? i be dealing
        is it (?:my|our|<who>'s) deal,? or (?:mine|ours|yours|theirs|\w+'s)
        {_LOOK}(?:next )?dealer|is(?:n'?t)? it (?:my|<who>'s) (?:deal|turn to deal)|do i deal
    """),
    "settle": _each(rf"""
        who (?:pays|owes|gets)(?: what| whom?| how much)*(?: to whom?)?|settle up|pay ?(?:up|outs?)
        (?:what|how much) (?:do (?:i|we)|does (?:everyone|everybody|<who>)) (?:owe|pay)
        {_LOOK}(?:money|damage|balances?|winnings|payments|bill|(?:money|financial) \w+)
        how{_IS} the money(?: looking)?|where are we money[- ]?wise|what{_IS} it costing (?:me|us)
    """),
    "rules show": _each(rf"""
        (?:{_SHOW}the|show|what are(?: the)?|explain(?: the)?|(?:the )?house) (?:house )?rules
        how (?:do (?:you|we|i)|to) play(?: this(?: game)?)?
    """),
    "help": _each(r"""
        help(?: me)?|what (?:can|do|should) (?:i|we) (?:type|say|do)|how does this work
        how do (?:i|we|you) use this
        how (?:do (?:i|we|you)|to) (?:type|enter|record|add)(?: in)? (?:a|the) (?:hand|scores?)
    """),
    "board": _each(r"(?:show|start|open|put up) (?:the )?board|the board"),
    "--help": _each(rf"{_LOOK}(?:help |list |all )?commands"),
}
EXPLAIN = _each(r"""
    (?:explain|show(?: me)?|what was|what happened in) <hand>|how was <hand> scored
    (?=(?:the )?last hand)<hand>
""")

# Lines that change the game and need say no more, by the command that does it.
CHANGES = {
    "board --share": _each(r"share the board|board share"),
    "undo": _each(r"""
        (?:wh)?oo+ps(?:ie)?(?:,? (?:undo(?: that)?|sorry|wrong|my mistake))?|my (?:mistake|bad)
        (?:undo|scratch|scrap|cancel|strike|revert) (?:that|it|(?:the )?last(?: entry| one)?)
        undo|delete that|(?:wh)?oo+ps,? fat fingers
        (?:undo|take back|cancel|erase|scratch) what (?:i|we) (?:just )?(?:typed|entered|said)
        (?:undo|take back|cancel|erase|scratch) what (?:i|we) (?:just )?(?:put in|told you)
        (?:reverse|roll back|back out|revert) (?:that|the)(?: last)? entry|ctrl[- +]z(?: that)?
        take (?:that|it) back|take back(?: that)?|go back
    """),
    "redo": _each(r"redo(?: that| it)?|put (?:that|it) back"),
    "end": _each(
        r"(?:(?:end(?: of)?|finish|stop|call|close|abandon|wrap up|we(?:'re| are) "
        r"(?:ending|calling|finishing)) (?:the |this )?game(?: here| there)?|end (?:it|here)"
        r"|(?:call it )?game over|wrap the game up|(?:declare|call) (?:the|this) game "
        r"(?:over|finished)(?: here)?)"
        r"(?:[,.]? (?:as it stands|(?:on|with) the (?:present|current) scores"
        r"|(?:the )?scores stand|we'?re done"
        r"|and give (?:us )?the final \w+))?"
    ),
    "end --split": _each(r"(?:split|share) the (?:pot|pool)(?: equally| evenly)?"),
    "new": _each(r"""
        (?:start |play )?(?:a new|new|another) game|play again|(?:the )?same again|rematch
    """),
    "agree game.unit=1": _each(rf"""
        (?:{_NO_STAKE},? )?(?:(?:we'?re )?just )?(?:playing )?for fun
        {_NO_STAKE}|{_PLAY} for (?:fun|nothing|no money)
        (?:we'?re )?not playing for money(?: any ?more)?
    """),
}
DEALS = _each(rf"""
    <who>(?: deals|{_IS} (?:dealing|(?:the )?(?:next )?dealer)|(?: to|{_WILL}| should) deal){_NEXT}
    <who>(?:'s going to deal| will be dealing| says s?he'?s dealing){_NEXT}
    <who> will do the dealing{_NEXT}
    <who>{_HAS}(?: very)?(?: kindly)? offered to deal{_NEXT}
    <who> (?:won|lost)[a-z ]*,? so (?:s?he deals|it{_IS} (?:his|her) deal){_NEXT}
    (?:it{_IS} )?(?:still )?<who>'?s (?:deal|turn to deal){_NEXT}
    {_SET}(?:next )?dealer(?: ?[=:] ?| is | to | )<who>
    <who>(?: deals|{_IS} dealing) (?:for|instead of) <after>
    <who>{_HAS}(?: got)? the deal
    <after> [a-z ]+ the deal,? so <who>{_IS} doing it
    (?:let <who> deal|make <who> (?:the )?dealer){_NEXT}
    (?:the deal (?:passes|goes)|(?:pass|give|giving|passing) the deal) to <who>
""")
# Before any hand is written down, the first may already have been dealt.
DEALT_FIRST = _each(rf"""
    (?:it was )?<who>(?: who)?{_HAS}(?: just)? dealt{_FIRST}
    <who> was (?:the )?(?:first )?(?:dealer|dealing){_FIRST}
    <who>(?: deals|{_IS} dealing|(?: to|{_WILL}) deal){_FIRST}
""")
STARTS = _each(rf"<who>(?: starts| to start| goes first){_NEXT}")
JOINS = _each(rf"""
    <new>(?: joins|{_HAS} joined|{_IS} joining|{_WILL} join)(?: in)?{_GAME}{_SEAT}{_START}
    <new>(?: sits (?:in|down)| comes in|{_WILL} play){_SEAT}{_START}
    (?:join|seat|(?:add (?:a )?(?:new )?|new )player:?) <new>{_SEAT}{_START}
    (?:deal|count) <new> in{_SEAT}{_START}
""")
# These take a latecomer only with a capital letter: `add up` seats nobody.
ADDS = _each(rf"add <new>(?: to the (?:game|table))?{_SEAT}{_START}|<new>{_IS} playing")
IS_BACK = _each(rf"""
    <who>{_IS} back (?:from|with|at) [a-z ]+
    <who>(?:{_IS} playing| plays|{_IS} in)(?: again| (?:for )?this (?:hand|one|time|round))
""")
LEAVES = _each(rf"""
    <who>(?: leaves|{_HAS} left|{_IS} leaving|{_WILL} (?:leave|quit)| quits|{_HAS} quit){_GAME}
    <who>(?: retires| withdraws|{_IS} quitting)
    (?:remove|leave) <who>(?: from the (?:game|table))?
""")
GOES_HOME = _each(rf"""
    <who>(?:(?: goes| went|{_HAS} gone|{_IS} going|{_WILL} go) (?:home|to bed)| has to go)
""")
BUYS_IN = _each(rf"""
    <who>(?: buys|{_HAS} bought|{_IS} buying|{_WILL} buy)(?: back| in| back in)(?: again)?
    <who>(?: re-?buys|{_WILL} re-?buy)
    (?:re-?buy|buy[- ]?back(?: in)?|buy[- ]?in(?: for)?) <who>
    buy <who> (?:back in|back|in)
    (?:re-?join|re-?enter|re[- ]?entry(?: for)?|bring back) <who>
    <who>(?: re-?joins|{_HAS} re-?joined|{_IS} re-?joining|{_WILL} re-?join| re-?enters){_GAME}
    <who>(?:(?:{_IS}| comes| came|{_WILL} come)? back in|(?:{_IS}| comes| came) back| returns)
    (?:bring|let|put|deal) <who> back(?: in)?
""")
_WHY_VOID = (
    r"(?:no(?:body| one) \w+(?: out| down| it)?(?: th(?:at|is) (?:one|hand|time))?"
    r"|(?:(?:we|they)(?:'ve| have)? )?r[au]n out of (?:cards|stock)"
    r"|(?:the )?(?:stock|deck|pack|cards) ran (?:out|dry)"
    r"|(?:we )?(?:got|are|were|went) (?:down )?to the (?:bottom|end|last two cards)"
    r"(?: of the (?:stock|deck|pack))?|(?:the )?(?:stock|deck|pack) (?:is|was|got) down to "
    r"(?:the last )?(?:two|2)(?: cards)?|(?:(?:we|it|that one) )?(?:went to|hit|got to) the wall"
    r"|(?:we )?ran (?:down |through )?the (?:stock|deck|pack)(?: down| out| dry)?"
    r"|neither of us \w+(?: out)?|no points(?: (?:to|for) (?:anyone|anybody))?)"
)
_REASON_FIRST = rf"(?:{_WHY_VOID}[,.]? (?:so |and )?)"
_REASON_LAST = rf"(?:[,.:]? (?:- |because |as |and )?{_WHY_VOID})"
_THAT_HAND = r"(?:for |on )?th(?:at|is) (?:hand|one|time)"
_IT_IS = r"(?:(?:it|that|this)(?: hand| one| round)?(?:'?s| is| was) )?(?:a )?"
_SCRAP_IT = r"(?:scrap|scratch|cancel|forget) (?:it|th(?:at|is)(?: hand| one)?)"
PAUSES = (
    r"(?:carry on|continue|finish|pick (?:it|this) up|resume)\b.* "
    r"(?:tomorrow|later|next \w+|another \w+|on \w+day)|^save\b|\bsave (?:pls|please)$|\b(?:this"
    r"|it|everything) saved\b"
    r"|^brb\b|^back in \d\d?\b|^breaking for|back in (?:a bit|a minute|a few|five|ten|\d+ ?min)"
    r"|hold the game"
    r"|\bstop\w* (?:for )?(?:a|\w+) (?:minute|moment|bit|while)|\btak(?:e|ing) (?:five|ten)$"
    r"|for a few minutes|\bbreak\b|\bpaus(?:e|ing)\b"
    r"|^(?:(?:hang|hold) on,? |give (?:me|us) |just )?"
    r"(?:\d+|two|five) (?:min|sec)\w*|(?:carry on|continue|come back|resume) after|and come back"
)
# What a player may be called. Before a verb it stands for them, and elsewhere it says nothing.
EPITHET = (
    r"(?:the|that) (?:(?:old|cheeky|jammy|crafty|sly|sneaky) [a-z]+"
    r"|(?:\w+ )?(?:bugger|sod|beggar|devil|rascal|swine|stinker|so-and-so|fecker|eejit|git|rat"
    r"|jerk|bastard|toad|cheat|fox|cow|thing|minx|missus|wife|hubby))"
)
ITS_VERB = (
    r"(?:'s)?(?: (?:only|just|still|\w+ed|\w+s|undercut|beat|won|had|got|went|on|with|\d+)\b)|'s"
)
KEEPS_THE_GAME = (
    r"\bstill be (?:here|there)\b|\b(?:keep|hold on to) this for\b"
    r"|\bsave (?:this|it|the (?:game|scores?)|our|and)\b(?! (?:hand|card|one))|\badjourn"
    r"|\b(?:keep|hold) (?:it|this|the \w+|our \w+)(?: safe)? "
    r"(?:till|until|for (?:later|next|tom))"
)
VOIDS = _each(rf"""
    {_REASON_FIRST}*{_IT_IS}(?:(?:dead|void) hand|wash|draw(?=,)){_REASON_LAST}*
    {_REASON_FIRST}*(?:no score|nobody scores) {_THAT_HAND}{_REASON_LAST}*
    {_REASON_FIRST}+(?:no score|nobody scores)|(?:no score|nobody scores){_REASON_LAST}+
    (?=.* (?:r[au]n out|bottom|down to|end of)){_WHY_VOID}{_REASON_LAST}
    (?:(?:we|it) )?(?:went to|hit) the wall
    {_REASON_FIRST}+{_SCRAP_IT}|{_SCRAP_IT}{_REASON_LAST}+
""")
LAID_OFF = (
    r"(?i)\b(?P<had>\d{1,3}),? (?:(?P<then>but|then) )?(?:(?:but|and|then|he|she|i) )*"
    r"(?:laid|lays|(?:can |could )?lay) off (?:an? )?(?P<laid_off>\d{1,3})\b"
    r"(?: of it)?(?! (?:\d|cards?|of them|plus|and (?:an? )?\d))"
)
# The count is said before the lay-offs and after them.
AFTER_LAYING_OFF = (
    r"(?i)\b\d{1,3},? (?:but|and|then) (?:after (?:\w+ )?(?:(?:laying|laid) off|lay-?offs?)"
    r"|(?:\S+ )?(?:put|played|stuck) (?:an?|his|her|my|the) \w+ (?:off )?on(?:to)? )[^,.;]*?"
    r"(?:,? (?:so|leaving|has|had|have|to|it'?s|is|was))+ (?P<left>\d{1,3})\b(?! \d)(?: left\b)?"
)
# Nothing else is said: `Des laid off a 4`.
LAID_OFF_ONLY = r"@ (?:also )?(?:laid|lays) off (?:an? |the |his |her )?#(?: too| as well)?(?: %)?"
# The count that is left is said outright: `laid off a 4 so he had 18`.
LAID_OFF_LEAVING = (
    r"(?i)(?:\b\d{1,3},? (?:(?:but|and|then|i|he|she) )*)?\b(?:(?:could(?:'ve| have) )?laid|lays"
    r"|(?:(?:could|can|forgot to|gets? to) )?lay) off(?: [^\s,]+){0,4}?,? "
    r"(?:so|and(?= (?:only )?had)|and (?:gets|got|goes) down to|and (?:is|was) left with|down to"
    r"|leaving|(?:which|that) (?:leaves|left)|(?:and )?"
    r"(?:ended up|(?:got|came|went) down to|got to)) "
    r"(?:(?:i|he|she|they|it|that|me|him|her|them|only|really|hers|his|mine|actually|had|has|have"
    r"|was|is|with|on)(?:'s)? )*(?P<left>\d{1,3})\b(?! \d)(?: left\b)?"
)
MISDEALS = _each(r"""
    (?:it'?s a |that'?s a )?(?:misdeal|re-?deal)[,.:] <who> (?:dealt|gave|turned|flipped)[a-z\d ]+
    (?:we(?:'re| are) )?(?:throwing|threw) (?:the|this|that) (?:hand|one) in(?: and deal\w* again)?
    (?:we(?:'re| are) |we'll )?(?:re-?deal(?:ing)?|dealing again)
    <who> (?:dealt|gave|turned|flipped)[a-z\d ]+,? (?:so )?(?:we(?:'re| are|'ll) )?re-?deal(?:ing)?
    <who> (?:misdealt|\w+ed up the deal|dealt (?:it )?wrong)(?:[,.] (?:we're |so )?re-?deal\w*)?
""")
FOULS = _each(r"<who> (?:fouls|fouled|(?:makes|made) a (?:mistaken|false|wrong) claim)")
FIXES = _each(rf"""
    {_FIX} <hand>(?:[:,]?(?: to| so)? <entry>)?
    (?:in )?<hand>,? {_SHOULD}:? <entry>
""")
FIXES_ONE = _each(rf"""
    {_FIX} <who>(?:'s (?:score|count))?(?: to)? <number> (?:in|on|for) <hand>
    {_FIX} <who>(?:'s(?: score| count)?)?(?: in| on| for| (?=\D)) ?<hand> to <number>
    {_FIX} <hand>[:,]? <who>(?:'s (?:score|count))? {_SHOULD} <number>
    {_FIX} <hand>[:,]? <who>,? from \d+ to <number>
    (?:{_FIX}|make) <who>'s \d+ (?:in|on|from) <hand> (?:to |into )?<number>
    (?:in )?<hand>[:,]? <who> {_SHOULD} <number>
    <who> {_SHOULD} <number> (?:in |on |for )?<hand>
    <who> had <number> (?:in|on) (?=hand \d)<hand>
""")
DELETES = _each(r"""
    (?:delete|remove|erase|scrap|scratch|cancel|strike(?: out)?|cross out|take back) <hand>
    (?:nuke|void(?= the \w+ hand| hand \d)) <hand>
    undo (?=.*(?:hand|round))<hand>
""")
STAKES = _each(rf"""
    {_SET}(?:stakes?|unit)(?: is| are| to| of| at| should be|:| ?=)? ?<amount>{_EACH}?{_NOT_THE_OLD}
    (?:{_PLAY} (?:for )?|{_MAKE_IT} |it(?:{_IS}| was) |we said )?<amount>{_EACH}
    {_PLAY} for <money>{_EACH}?
    <money> stakes?
""")
TARGETS = _each(rf"""
    (?:{_PLAY}|game(?: is)?|first)(?: up| on)? (?:to|until|till) <number>{_AFTER_A_TARGET}
    {_SET}target(?: score)?(?: is| to| of|:| ?=)? ?<number>(?: points)?
    (?:make it )?out at <number> from now on
""")

# Only a number that is too high for a hand's count is a target.
TARGETS_UNNAMED = _each(rf"(?:{_MAKE_IT}|shall we say) <number>(?: instead)?")

# What everyone puts in, or what so many points are worth.
STAKES_SHARED = _each(rf"""
    (?:{_PLAY} (?:for )?|{_SET}stakes?(?: is| are)? |(?:no,? )?it{_IS} )?<money> <entry>
""")
RENAMES = _each(rf"""
    (?:rename|change the name(?: of)?) <who> (?:to|as) <new>
    change <who> to <new>
    (?:her|his|my) name'?s <new>,? not <who>
    (?:change <who>'s name to|<who>'s name (?:is|should (?:just )?be)) <new>
    (?:it{_IS} |(?:her|his|my) name{_IS} )(?:spel[lt](?:ed)? )?<new>,? not <who>
    <who>(?:{_IS}| should be) (?:spel[lt](?:ed)?|called) <new>
""")

# Words that are never a latecomer's name, nor short for a player's.
NOBODY = words_in("""
    i me my you he him she her it we us they them who what when how why this that the a an and or
    not no never nobody noone someone somebody anyone anybody everyone everybody all one also too
    can could may does do did is are will shall should if player players game hand new next last
    there here back in out again
""")
ALSO_NAMES = ("Will", "May", "Can", "An")
ASKS = (
    r"(?:is|are|was(?! \w+ing)|were we|can|could|may|must|do|does|did|should|would|will|am|what"
    r"|how|when|which|why|where|who|whose|isn'?t|aren'?t|doesn'?t|shouldn'?t|can't|whats|(?:tell"
    r"|read) (?:me|us)"
    r"|remind (?:me|us)|rules? (?:about|for|on|of)|(?:has|have) (?:any|every|some)(?:one|body)"
    r"|have we|whos|hows|(?:till|until) when|any (?:penalty|bonus|limit)|reckon"
    r"|check (?:if|whether|that|is)|help|explain (?!\d))\b"
)
