command-poker-ruling = ruling
    .about = The rulebook’s answer to a misdeal or a dead-button question
    .question = question
    .question-about = A few words, such as “turn dealt early”
ruling-heading = ### { $title }
ruling-pick = What happened?
ruling-none = I found nothing under those words. Everything that the book covers is in this list.
ruling-menu = Choose a ruling
ruling-breach = { $number }\. { $breach }

## Dealing (P23). `words` are what a question is matched against.

ruling-exposed-by-dealer =
    Finish the deal, then give that player the card that would have been burnt before the flop. The exposed card becomes the burn card.
    It is a **misdeal** instead if it was the first or second card of the first round, or if more than one card was exposed.
    .title = The dealer exposes a hole card
    .words = dealer dealing deal exposed flipped flashed shown hole card first second misdeal
ruling-exposed-by-player = Players must protect their cards. One who exposes their own has no recourse, and keeps them.
    .title = A player exposes their own card
    .words = player exposed flipped flashed shown own his her their hole card dropped careless
ruling-hole-card-count =
    Found **before** two players have acted: misdeal, and deal again.
    Found **after**: that player is out of the hand, and loses any blind that they posted.
    A fold is not an action, but three folds in a row count as two.
    .title = A player has too many or too few cards
    .words = player has got one three 1 3 hole cards too many few extra only number misdeal
ruling-missed-burn = Show everyone the card that was turned: it becomes the burn card. The next card is the right one.
    .title = The dealer forgot to burn
    .words = dealer forgot missed no without burn burnt burned burning card flop turn river
ruling-four-card-flop = Exposed or not, the dealer shuffles the four cards face down, and the director picks one without showing it. That is the burn card before the turn, and the other three are the flop.
    .title = The flop has four cards
    .words = flop four 4 cards extra
ruling-large-flop = With five cards or more, shuffle the whole flop back into the deck. The burn card stays burnt. Deal a new flop without burning. With exactly four, the four-card rule applies instead.
    .title = The flop has five cards or more
    .words = flop five six 5 6 too many cards
ruling-early-flop = Shuffle the whole flop back into the deck. The burn card stays burnt. Once the betting is over, deal a new flop without burning.
    .title = The flop comes before the betting is over
    .words = flop early too soon premature before betting
ruling-early-turn =
    Set that card aside and finish the betting. Burn a card, and deal the next as the turn.
    After the betting on the turn, shuffle the card back into the deck, without the burnt or folded cards. Deal the river without burning.
    .title = The turn comes before the betting is over
    .words = turn fourth early too soon premature before betting
ruling-early-river = Set that card aside and finish the betting. Shuffle it back into the deck, without the burnt or folded cards. Deal the river without burning.
    .title = The river comes before the betting is over
    .words = river fifth early too soon premature before betting
ruling-foreign-card = That card is out of play. The next card replaces it.
    .title = A card has a different back
    .words = card foreign different another other wrong back colour deck
ruling-duplicate-card = The hand is void. The players still in it share the pot.
    .title = The same card appears twice
    .words = card duplicate identical same twice two kings aces
ruling-face-up-card = That card is out of play. The next card replaces it.
    .title = A card is face up in the deck
    .words = card face up boxed upside deck
ruling-missing-card = The hand stands, however many cards are missing.
    .title = Cards are missing from the deck
    .words = card missing lost short deck floor 51

## The button (P9, P10)

ruling-dead-button =
    Move the **big blind** first, to the next player still in. The small blind goes to the seat of the last big blind, and the button to the seat of the last small blind, even if they are empty.
    An empty seat posts nothing. On a dead button, the same player deals again. If it is the button who busts, everything moves on as usual.
    .title = How the dead button moves
    .words = dead button empty seat who deals again busts out
ruling-big-blind-out =
    {"**"}Next hand:** the next player posts the big blind, and nobody posts the small. The button moves on.
    {"**"}The hand after:** the blinds move on, the button is at the empty seat, and the same player deals again.
    -# Button/SB/BB were 1/2/3, and 3 is out: 2/(3)/4, then (3)/4/5, then 4/5/6.
    .title = The big blind is out
    .words = big blind bb busts busted out eliminated knocked
ruling-small-blind-out =
    The blinds move on as usual. The button is at the empty seat, and the same player deals again.
    -# Button/SB/BB were 1/2/3, and 2 is out: (2)/3/4, then 3/4/5.
    .title = The small blind is out
    .words = small blind sb busts busted out eliminated knocked
ruling-both-blinds-out =
    The next player posts the big blind, and nobody posts the small. The button is dead for two hands, which the same player deals.
    -# Button/SB/BB were 1/2/3, and 2 and 3 are out: (2)/(3)/4, then (3)/4/5, then 4/5/6.
    .title = Both blinds are out
    .words = both small big sb bb blinds bust busted out eliminated knocked
ruling-heads-up = The button posts the small blind, and acts first before the flop and last after it. The big blind still moves to the next player, so nobody posts it twice running.
    .title = Two players are left
    .words = heads up headsup two 2 players left acts speaks

## Tables (P3, P8, P12 to P15)

ruling-arrival = They take on the new position, even a second big blind running. Only a player seated between the button and the small blind waits one hand. When a third player joins two, the big blind moves on, and the two players before it have the small blind and the button.
    .title = A player sits down at a new table
    .words = moved new player arrives sits wait between position
ruling-balancing = When two tables differ by two players, the one due for the big blind at the fullest table goes to the emptiest, to the first free seat left of its big blind.
    .title = The tables are uneven
    .words = tables uneven unbalanced balance who moves
ruling-table-break = The last table breaks as soon as everyone fits at the others. Each of its players draws a card, and they are seated from the highest down. Suits rank `♠ ♥ ♦ ♣`.
    .title = A table breaks
    .words = table break breaking close
ruling-final-table = The clock stops. All seats are drawn again, and so is the button.
    .title = The final table
    .words = final table redraw
ruling-same-hand = The one who began the hand with more chips places higher. Equal stacks share the place, and all who tie for the last qualifying place qualify.
    .title = Several players are out in one hand
    .words = several two players bust out same hand together tie place
ruling-latecomer = A latecomer enters with a full stack until the first level ends on the tournament clock. There is no rebuy.
    .title = Latecomers and rebuys
    .words = late latecomer entry rebuy
ruling-etiquette = Each of these may bring a sanction, a suspension or an expulsion.
    .title = Etiquette
    .words = etiquette breach penalty phone splash collusion stalling talk

## /rules

choice-rulebook-poker = Poker
rules-poker =
    ## Poker league
    No-limit hold’em, played live or dealt online. These are the usual terms; `/poker league` gives your club’s.
    ### The league (P1–P8)
    - A tournament every week, open to all: 27,000 chips, no rebuy. Latecomers enter until the first level ends.
    - Blinds rise every 15 minutes: see `/poker blinds`.
    - The top 10%, rounded up, qualify for the stage tournament. A win adds 1,000 chips to your stack there, and any other qualification 500.
    - A place earns 10 × √(entrants ÷ place) points. Of players who bust in one hand, the bigger stack places higher.
    ### Button and tables (P9–P15)
    - The big blind always moves to the next player. The small blind and the button follow, even to empty seats.
    - Seats are drawn. Tables are kept even, and break as players bust. The final table is drawn again.
    ### Betting online (P16–P21)
    - A raise adds at least the big blind, or the street’s largest bet or raise. A shorter all-in does not reopen the betting.
    - If your time runs out, you check when that is free and otherwise fold. While away, you keep posting blinds.
    - Each all-in makes its own pot. At showdown, every remaining hand is shown.
    ### At a live table (P22, P23)
    - No phones. `/poker ruling` has the etiquette, and the answer to every misdeal.
