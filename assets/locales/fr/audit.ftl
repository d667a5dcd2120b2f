command-club-audit = journal
    .about = Lire ou exporter le journal des actions de l’équipe
    .by = par
    .by-about = Seulement les actions de cette personne
audit-title = ## Journal de l’équipe
audit-empty = Aucune action de l’équipe n’a encore été consignée pour cette recherche.
audit-entry = **{ $action }** par { $who }, { $when }
audit-interrupted = **{ $action }** par { $who }, { $when } (action interrompue par une erreur)
audit-detail = { $name } : { $value }
audit-reason = Motif : { $reason }
audit-yes = oui
audit-no = non
audit-erased = (effacé)
audit-unlogged = (non conservé)
audit-file = journal-{ $number }.csv
audit-columns =
    Date ({ $zone })
    Auteur
    Identifiant Discord
    Action
    Détails
    Motif
    Menée à terme

audit-field-answer = réponse
audit-field-button = bouton
audit-field-case = dossier
audit-field-choice = choix
audit-field-event = événement
audit-field-member = membre
audit-field-name = nom
audit-field-series = série
audit-field-subject = objet
audit-field-user = compte
