"""Runs a module as `python -m` would, with discord.py's base URLs on loopback.

`python -m bench.launcher 127.0.0.1:PORT bot run` is `sabot run`, and nothing else differs.
"""

import runpy
import signal
import sys

import discord
import yarl

if __name__ == "__main__":
    address, module = sys.argv.pop(1), sys.argv.pop(1)
    discord.http.Route.BASE = discord.Asset.BASE = f"http://{address}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    signal.signal(signal.SIGINT, signal.default_int_handler)  # Background jobs ignore it.
    runpy.run_module(module, run_name="__main__", alter_sys=True)
