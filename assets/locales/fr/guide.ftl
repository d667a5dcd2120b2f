command-help = aide
    .about = Découvrir ce que Sabot sait faire
command-rules = règles
    .about = Lire les règles du club
    .topic = sujet
    .topic-about = Quelles règles (blackjack)
help-line = { $command } · { $about }
help-everyone =
    ## Sabot
    J’anime les jeux de ce club. Inscrivez-vous depuis `/events`, ou jouez tout de suite avec `/blackjack practice`. Les points n’ont aucune valeur monétaire.
help-organisers =
    ## Pour les organisateurs
    Planifiez un événement et je m’occupe du reste : je l’annonce, j’ouvre la salle, je démarre à l’heure et je conserve les résultats.
help-moderators =
    ## Pour les modérateurs
    Un membre banni du serveur cède sa place à un mandataire.
help-admins =
    ## Pour les administrateurs
    Commencez par `/setup` : la commande affiche les réglages, et nomme chaque permission qui me manque.
