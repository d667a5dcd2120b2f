command-event = événement
    .about = Gérer les événements du club
command-event-schedule = planifier
    .about = Planifier un tournoi
    .game = jeu
    .game-about = Le jeu du tournoi
    .when = quand
    .when-about = Par exemple « dimanche 19h » ou « dans 10 minutes », à l’heure du club
    .bankroll = capital
    .bankroll-about = Les points de départ de chaque joueur (10 000)
    .min_bet = mise_min
    .min_bet-about = La mise minimale, un nombre pair (50)
    .max_bet = mise_max
    .max_bet-about = La mise maximale (2 500)
    .turn_time = temps_par_tour
    .turn_time-about = Les secondes accordées à chaque décision (20)
command-event-start = démarrer
    .about = Démarrer un événement maintenant, avec les inscrits
    .event = événement
    .event-about = Lequel (le prochain)
command-event-cancel = annuler
    .about = Annuler un événement
    .event = événement
    .event-about = Lequel (le prochain)
command-events = agenda
    .about = Voir les prochains événements, et s’y inscrire

when-examples =
    dans 10 minutes
    demain 20h
    dimanche 19h

event-scheduled =
    { $title } : planifié pour le { $when } ({ $starts }), dans { $channel }.
    -# Les heures sont lues dans le fuseau { $timezone }, modifiable avec `/setup`.
event-started = C’est parti, dans { $channel }.
event-cancel = Annuler l’événement
event-cancel-question = Annuler « { $title } » du { $when } ? Les inscrits seront prévenus.
event-abort-question = « { $title } » du { $when } est en cours. L’arrêter, sans résultats ?
event-cancelled = L’événement est annulé.
event-unknown = Cet événement n’existe pas. Choisissez-en un dans la liste.
event-none = Aucun événement n’est en attente. Créez-en un avec `/event schedule`.
event-too-soon = Les joueurs ont besoin de temps pour s’inscrire. Essayez « dans 5 minutes » : `/event start` permet de commencer dès qu’ils sont là.
event-not-upcoming = Cet événement a déjà commencé, ou il a été annulé.
event-too-few = Il faut { $least } joueurs pour commencer, et la salle en compte { $count }. Elle ouvre une heure avant l’heure prévue.
event-over = Cet événement est déjà terminé.

event-heading =
    ## { $title }
    { $when }
event-status-announced = La salle ouvre { $opens }, une heure avant le début.
event-status-open = La salle est ouverte. Le jeu commence { $starts }.
event-status-running = Le jeu a commencé.
event-status-finished = Cet événement est terminé.
event-status-cancelled = Cet événement a été annulé.
event-status-unattended = Cet événement a été annulé : moins de deux joueurs étaient inscrits.
event-seed-hash = -# La donne est scellée, et pourra être vérifiée après coup avec cette empreinte : `{ $hash }`
event-ping-last-call = { $players } « { $title } » commence { $starts }.
event-ping-running = { $players } « { $title } » commence. À vos places !
event-ping-cancelled = { $players } « { $title } » est annulé.
event-ping-unattended = { $players } « { $title } » est annulé, faute d’autres inscrits.
event-report =
    ### Les trois premiers : { $title }
    { $when }
result-line =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] { $place }\.
    } **{ $name }** · { $score }

events-heading = ### Prochains événements
events-none = Rien n’est encore planifié. En attendant, il y a `/blackjack practice`.
events-entry =
    { "**" }{ $title }** · { $channel }
    { $when }
    { $status }

room-join = Participer
room-withdraw = Se retirer
room-count = **Joueurs : { $count } sur { $seats }**
room-entrant = { $name } `{ $nonce }`
room-joined = Votre place est réservée. Je vous préviendrai dans { $channel } au moment de commencer.
room-withdrawn = Votre inscription à l’événement de { $channel } est retirée.
room-already-in = Vous participez déjà.
room-not-in = Vous ne participiez pas à cet événement.
room-full = Les { $seats } places sont prises.
room-not-open = La salle ouvre le { $opens }.
room-closed = La salle est fermée : cet événement a commencé, ou il a été annulé.
