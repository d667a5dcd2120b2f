mail-not-set = This bot cannot send e-mail yet: whoever hosts it must set { $settings }.
mail-bad-sender = SABOT_MAIL_FROM must hold an e-mail address, not “{ $sender }”.
mail-unreachable = The mail server { $server } cannot be used: { $cause }
mail-login-refused = The mail server { $server } refused SABOT_SMTP_USER and SABOT_SMTP_PASSWORD: { $cause }
