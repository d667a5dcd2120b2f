button-unknown = This button no longer works. Run the command again.
discord-failed = Discord refused part of that. Check what happened before you try again.
unexpected-error = Something went wrong on our side, and it has been logged. Please try again.
staff-only =
    { $audience ->
        [organisers] Only the club’s organisers can do that.
        [moderators] Only the club’s moderators can do that.
       *[admins] Only the server’s admins can do that.
    }

prompt-decline = Never mind
prompt-declined = Nothing was changed.
prompt-expired = That question has been answered, or has expired.

permissions-missing = In { $channel }, I am missing: { $names }.
permission-read_messages = View Channel
permission-send_messages = Send Messages
permission-attach_files = Attach Files

choice-language-en = English
choice-language-fr = French
choice-audience-everyone = Players
choice-audience-organisers = Organisers
choice-audience-moderators = Moderators
choice-audience-admins = Admins
