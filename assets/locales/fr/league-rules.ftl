blinds-minutes = Un niveau dure de 1 à { $most } minutes.
blinds-level-count = Une structure de blinds compte de 1 à { $most } niveaux.
blinds-amount = Niveau { $level } : le big blind doit être un nombre pair de 2 à { $most }, car le small blind en est la moitié.
blinds-not-rising = Niveau { $level } : le big blind doit monter, mais { $big } vient après { $before }.
blinds-unreadable = Niveau { $level } : je ne peux pas lire « { $line } ». Écrivez un niveau par ligne, sous la forme 200 ou 100/200.
blinds-not-half = Niveau { $level } : le small blind doit être la moitié du big blind.
command-poker = poker
    .about = Jouer au poker et suivre la ligue
