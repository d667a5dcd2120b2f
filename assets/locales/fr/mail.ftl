mail-not-set = Ce bot ne peut pas encore envoyer d’e-mails : la personne qui l’héberge doit définir { $settings }.
mail-bad-sender = SABOT_MAIL_FROM doit contenir une adresse e-mail, et non « { $sender } ».
mail-unreachable = Le serveur de messagerie { $server } est inutilisable : { $cause }
mail-login-refused = Le serveur de messagerie { $server } a refusé SABOT_SMTP_USER et SABOT_SMTP_PASSWORD : { $cause }
