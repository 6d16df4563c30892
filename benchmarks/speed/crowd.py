"""Many tables at once, each phone doing what the score sheet's script does."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random

from .sites import fields_for, save

TABLES, PHONES_EACH = 50, 4
SECONDS = 30
SECONDS_BETWEEN_POLLS = 1
POLLS_BETWEEN_SAVES = 10  # a real hand takes minutes


def crowd(site):
    """Gives the seconds that each request took, by kind, and the errors."""
    times, errors = {"poll": [], "sheet": [], "entry page": [], "save": []}, []
    games = site.start_games(TABLES, 10)
    phones = [site.phone({"Accept-Encoding": "gzip, deflate"}) for _ in range(TABLES * PHONES_EACH)]
    end = time.monotonic() + SECONDS

    def play(index):
        (table, seat), phone = divmod(index, PHONES_EACH), phones[index]
        url, number, version = f"/games/{games[table]}", 11, None

        def get(kind, path):
            start = time.perf_counter()
            reply = phone.get(url + path)
            times[kind].append(time.perf_counter() - start)
            assert reply.status == 200, path
            return reply.body

        time.sleep(Random(index).uniform(0, SECONDS_BETWEEN_POLLS))
        for turn in count(table):
            if time.monotonic() > end:
                return
            try:
                if seat == 0 and turn % POLLS_BETWEEN_SAVES == 0:
                    fields = fields_for(site.hands[turn % len(site.hands)][0])
                    start = time.perf_counter()
                    save(phone, f"{url}/hands/{number}/edit", fields)
                    times["save"].append(time.perf_counter() - start)
                    number += 1
                seen, version = version, get("poll", "/version")
                if seen not in (None, version):
                    get("sheet", "")
                    get("entry page", f"/hands/{number}/edit")
            except Exception as error:
                errors.append(error)
            time.sleep(SECONDS_BETWEEN_POLLS)

    with ThreadPoolExecutor(len(phones)) as pool:
        list(pool.map(play, range(len(phones))))
    for phone in phones:
        phone.connection.close()
    return times, errors
