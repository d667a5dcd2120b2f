## Limites (B7)

limits-minimum-odd = La mise minimale doit être un nombre pair et positif, pour qu’une demi-mise reste entière. Ce n’est pas le cas de { $minimum }.
limits-too-large = Ni le capital de départ ni la mise maximale ne peuvent dépasser { $most }.
limits-maximum = La mise maximale ({ $maximum }) doit être égale à la mise minimale ({ $minimum }) ou en être un multiple supérieur.
limits-bankroll = Le capital de départ ({ $bankroll }) doit être égal à la mise minimale ({ $minimum }) ou en être un multiple supérieur.

## Coups (B9 à B21)

bet-compulsory = La mise est obligatoire et doit être supérieure à zéro.
bets-closed = Les mises sont closes pour cette main.
bet-first = Les cartes sont distribuées quand tout le monde a misé.
hand-over = Cette main est déjà réglée.
move-unknown = Ce coup n’existe pas au blackjack.
hit-on-21 = Vous ne pouvez pas tirer à 21.
double-two-cards = Vous ne pouvez doubler que sur deux cartes.
split-pairs-only = Vous ne pouvez partager que deux cartes de même valeur.
split-four-hands = Vous ne pouvez pas partager au-delà de quatre mains.
stake-not-covered = Votre total ne couvre pas une mise de plus.
surrender-first-cards = Vous ne pouvez abandonner que sur vos deux premières cartes, et jamais après un partage.
surrender-ace = Vous ne pouvez abandonner ni face à un as ni avec un as en main.
even-money-natural = Le paiement à égalité n’est proposé que pour un blackjack face à un as.
shoe-empty = La main demande plus de cartes qu’il n’en est indiqué.
