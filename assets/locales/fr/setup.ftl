command-setup = configurer
    .about = Afficher ou modifier les réglages du club, et vérifier les permissions du bot
    .language = langue
    .language-about = La langue des messages publics
    .timezone = fuseau
    .timezone-about = Le fuseau dans lequel les organisateurs saisissent les heures, par exemple Europe/Brussels
    .games_channel = salon_de_jeu
    .games_channel-about = Où les événements sont annoncés et joués
    .staff_channel = salon_équipe
    .staff_channel-about = Où l’équipe reçoit les résultats et les signalements
    .organiser_role = rôle_organisateur
    .organiser_role-about = Le rôle qui peut gérer les événements
    .moderator_role = rôle_modérateur
    .moderator_role-about = Le rôle qui peut modérer
    .away_is_final = absence_définitive
    .away_is_final-about = Si deux tours manqués d’affilée font perdre la place pour de bon
    .watch = surveiller
    .watch-about = Un salon dont modérer la discussion, fils compris
    .unwatch = ne_plus_surveiller
    .unwatch-about = Un salon dont cesser de modérer la discussion
    .clear = retirer
    .clear-about = Un salon ou un rôle à retirer des réglages
choice-clearable-games_channel = Salon de jeu
choice-clearable-staff_channel = Salon de l’équipe
choice-clearable-organiser_role = Rôle des organisateurs
choice-clearable-moderator_role = Rôle des modérateurs

setup-settings =
    ### Réglages du club
    Langue : **{ $language }**
    Fuseau horaire : **{ $timezone }**
    Salon de jeu : { $games }
    Salon de l’équipe : { $staff }
    Salons surveillés : { $watched }
    Organisateurs : { $organisers }
    Modérateurs : { $moderators }
    Après deux tours manqués : { $away }
setup-no-games-channel = celui où l’événement est planifié
setup-no-staff-channel = aucun, l’équipe ne reçoit donc pas de rapports
setup-no-role = selon les permissions
setup-away-final = la place est perdue
setup-away-open = le joueur peut revenir
setup-all-clear = ✅ J’ai toutes les permissions nécessaires.
setup-problem = ⚠️ { $problem }
setup-more-problems = … et { $count } de plus. Corrigez ceux-ci, puis relancez `/setup`.
setup-missing-in-server = Dans les rôles du serveur, il me manque : { $names }.
setup-staff-channel-public = Tout le monde peut lire { $channel }, où je publie les dossiers de modération et les signalements. Rendez-le privé, ou choisissez un autre salon pour l’équipe.
setup-next = -# Pour bien commencer, relancez `/setup` avec trois options : `fuseau`, `salon_de_jeu` et `salon_équipe`.
setup-no-members-intent = L’intent Server Members est désactivé : un joueur qui quitte le serveur n’est repéré que par ses tours manqués. L’hébergeur peut l’activer dans le portail développeur de Discord, rubrique Bot.
setup-no-content-intent = L’intent Message Content est désactivé : la discussion n’est pas modérée automatiquement. Les jeux, les signalements et les commandes des modérateurs fonctionnent. L’hébergeur peut l’activer dans le portail développeur de Discord, rubrique Bot.
setup-showing-commands = -# Discord montre les commandes des organisateurs à qui peut gérer les événements, et celles des modérateurs à qui peut exclure temporairement des membres. Pour les montrer à un rôle, ouvrez Paramètres du serveur › Intégrations › Sabot.
timezone-unknown = Je ne connais pas le fuseau « { $typed } ». Tapez une grande ville proche, puis choisissez dans la liste.
