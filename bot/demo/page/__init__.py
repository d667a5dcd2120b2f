"""SimCord's Preview, turned from a test bench into something like a Discord client.

Like `bot.demo.patches`, this uses private names that hold for the pinned version. Each script and
style sheet here is served at the end of Preview's file of the same name, whose scope it shares.
"""
