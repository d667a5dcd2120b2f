## Limits (B7)

limits-minimum-odd = The minimum bet must be a positive even number, so that half a bet stays whole. { $minimum } is not.
limits-too-large = Neither the bankroll nor the maximum bet may exceed { $most }.
limits-maximum = The maximum bet ({ $maximum }) must be the minimum bet ({ $minimum }) or a higher multiple of it.
limits-bankroll = The bankroll ({ $bankroll }) must be the minimum bet ({ $minimum }) or a higher multiple of it.

## Moves (B9 to B21)

bet-compulsory = A bet is compulsory, and it must be more than zero.
bets-closed = Betting is over for this hand.
bet-first = The cards are dealt once everyone has bet.
hand-over = This hand is already settled.
move-unknown = That is not a blackjack move.
hit-on-21 = You cannot hit on 21.
double-two-cards = You can only double on two cards.
split-pairs-only = You can only split two cards of equal value.
split-four-hands = You cannot split into more than four hands.
stake-not-covered = Your total does not cover another stake.
surrender-first-cards = You can only surrender your first two cards, and not after a split.
surrender-ace = You cannot surrender against an ace or while holding one.
even-money-natural = Even money is only offered on a blackjack against an ace.
shoe-empty = The hand needs more cards than are listed.
