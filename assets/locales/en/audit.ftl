command-club-audit = audit
    .about = Read or export the log of staff actions
    .by = by
    .by-about = Only this person’s actions
audit-title = ## Audit log
audit-empty = No staff action has been logged for that yet.
audit-entry = **{ $action }** by { $who }, { $when }
audit-interrupted = **{ $action }** by { $who }, { $when } (stopped by an error, perhaps part-way)
audit-detail = { $name }: { $value }
audit-reason = Reason: { $reason }
audit-yes = yes
audit-no = no
audit-erased = (erased)
audit-unlogged = (not kept)
audit-file = audit-{ $number }.csv
audit-columns =
    When ({ $zone })
    Who
    Discord id
    What
    Details
    Why
    Completed

audit-field-answer = answer
audit-field-button = button
audit-field-case = case
audit-field-choice = choice
audit-field-event = event
audit-field-member = member
audit-field-name = name
audit-field-series = series
audit-field-subject = subject
audit-field-user = account
