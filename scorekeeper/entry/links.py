"""The words and phrases that only link the parts of a hand, in alphabetical order."""

_WORDS = """
    & / again against all already also altogether am an and apiece apparently are at baby barely be
    been being blimey but by call card cards column count counted cracking crikey damn dang deadwood
    dear each ended ends even exactly ffs finally first for fr from geez getting gg go goes going
    gone gosh haha hahaha hand having he he's her here hers hes him his honestly however in is it
    it's jammy jeez just kindly leaving leftovers like literally lmao lol lose loses lost lot lower
    lowkey luckily lucky managed n naturally net nice now och oh ok okay old omfg omg ones only oof
    ooh ouch our ours ourselves over phew please pls plz poor quite reported reports respectively
    result results right rip round sadly said says she she's shes shouted shouts showed showing
    shows side smh so somehow still tally tbh team that that's thats the their theirs them then
    there they they're they've this those though time to too total totals ugh unfortunately unlucky
    unmatched up us versus vs w was we we're we've well went were whereas while whilst wi woohoo
    worth wow wtf yay yikes young
"""
_PHRASES = """
    a-grand-total-of a-total-of about-time add-up-to added-up-to adds-up-to after-her-layoffs
    after-his-layoffs after-lay-offs after-layoffs after-my-layoffs after-the-layoffs all-in
    all-told all-up as-usual as-well at-all at-last at-long-last at-the-last-minute
    believe-it-or-not between-them between-us bless-her bless-her-heart bless-him bless-his-heart
    came-away-with came-down-to came-in-at came-in-under-with came-in-with came-last-with came-out
    came-second-with came-third-with came-through-with came-to close-behind come-to comes-in-at
    comes-in-with comes-to could-only-get could-only-get-down-to could-only-manage count-of
    counted-out dead-wood deadwood-of did-all-right did-alright did-badly did-best did-better did-ok
    did-okay did-well did-worse down-to end-up ended-up ends-up final-score finished-on finishes-on
    first-one for-a-change for-once from-the-deck good-for-her good-for-him good-on-her good-on-him
    got-away-with got-down-to got-off-lightly-with got-off-with grand-total had-to-settle-for
    i'm-afraid i-am-afraid if-you-can-believe-it im-afraid in-all in-junk in-our-column in-the-end
    in-total including-everything leftover-cards let's-go lets-go managed-only net-of-lay-offs
    net-of-layoffs not-far-behind not-far-off of-course of-deadwood of-it of-junk off-the-deck
    off-the-draw off-the-pile off-the-stock off-the-top on-her-own on-his-own on-that-one on-the-dot
    on-the-draw on-the-nose on-this-one once-more poor-dear poor-guy poor-lad poor-love poor-man
    poor-soul poor-thing pulled-off remaining-counts remains-with right-away right-off sat-on
    sat-with score-of scraped-by-with settled-for sitting-on sitting-with slid-under-with
    so-it-is-void stands-at stayed-with stays-with straight-away straight-off that-one that-time
    the-one this-one this-time to-her-name to-his-name to-show to-spare total-of turned-over
    turned-up turns-over turns-up walked-away-with wasn't-even-close wasn't-far-behind
    wasn't-far-off went-under-with weren't-far-behind whittled-it-down-to winds-up with-no-lay-offs
    wound-up yet-again you-beauty
"""
LINKS = (*_WORDS.split(), *_PHRASES.split())
