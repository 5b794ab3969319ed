"""A store in dictionaries and jobs in this process: the least that a runtime can be handed."""

import pickle

from tavolino.runtime.rows import Listed, Stored


class MemoryStore:
    def __init__(self, shared=None):
        """Given another, it is a second node's connection to the same data."""
        self.data = shared.data if shared else ({}, {}, {}, {})
        self._tables, self._actions, self._tournaments, self._beats = self.data
        self.players = shared.players if shared else MemoryPlayers(self._tables)

    async def read(self, table_id, steps=0):
        row = self._tables.get(table_id)
        if row is None:
            return None
        return Stored(row.mark, row.steps, row.asked_at, row.setup, self._actions[table_id][steps:])

    async def marks(self, ids):
        return {each: self._tables[each].mark for each in ids if each in self._tables}

    async def write(self, change):
        for write in change:
            old = self._tables.get(write.id)
            if (old.mark[:2] if old else (0, 0)) != (write.version - 1, write.follows):
                return False
        for write in change:
            setup = write.setup or self._tables[write.id].setup
            self._tables[write.id] = write._replace(setup=setup)
            self._actions.setdefault(write.id, []).extend(write.actions)
            self.players.follow(write)
        return True

    def listen(self, heard):
        pass

    async def find_code(self, code, ended_after):
        tables = [
            row
            for row in self._tables.values()
            if row.status != "over" or row.changed_at > ended_after
        ]
        rows = [*reversed(tables), *self._tournaments.values()]
        return next((row.id for row in rows if row.code == code), None)

    async def beat(self, node, now):
        self._beats[node] = now
        return dict(self._beats)

    async def claim_orphans(self, now, until):
        due = [
            row.id
            for row in self._tables.values()
            if row.rescue_at is not None and row.rescue_at <= now
        ]
        await self.renew_claims(due, until)
        return due

    async def renew_claims(self, ids, until):
        for each in ids:
            if (row := self._tables[each]).rescue_at is not None:
                self._tables[each] = row._replace(rescue_at=max(row.rescue_at, until))

    async def delete_idle(self, started, before):
        idle = [
            row.id
            for row in self._tables.values()
            if (row.status != "waiting") == started and row.changed_at < before
        ]
        for each in idle:
            del self._tables[each], self._actions[each]
        return idle

    async def read_tournament(self, tournament_id, known):
        row = self._tournaments.get(tournament_id)
        return row and (row.stamp, None if row.stamp == known else row.state)

    async def add_tournament(self, row):
        self._tournaments.setdefault(row.id, row)

    async def replace_tournament(self, row, follows):
        if self._tournaments[row.id].stamp != follows:
            return False
        self._tournaments[row.id] = row
        return True

    async def close(self):
        pass


class MemoryPlayers:
    def __init__(self, tables):
        self._tables, self._began = tables, {}
        self._devices, self._rows, self._notes, self._forgotten = {}, {}, {}, set()

    def follow(self, write):
        self._began.setdefault(write.id, write.changed_at)
        self._rows.update({(write.id, row.player): row for row in write.belongings})

    async def site_id(self):
        return "memory"

    async def add_device(self, device, player, now):
        self._devices[device] = player, now

    async def player_of(self, device):
        return self._devices.get(device, [None])[0]

    async def devices(self, player):
        return [device for device, (owner, _) in self._devices.items() if owner == player]

    async def end_devices(self, ended, now):
        self._devices.update(dict.fromkeys(ended, (None, now)))

    async def ended_since(self, moment):
        return [key for key, (owner, at) in self._devices.items() if owner is None and at > moment]

    async def games(self, player, states, before, limit):
        rows = [listed for listed, row in self._listed(player) if row.state in states]
        return [row for row in rows if not before or (row.began_at, row.id) < before][:limit]

    async def counted(self, player, game, limit):
        rows = self._listed(player)
        return [each for each, row in rows if row.game == game and row.beaten is not None][:limit]

    async def beaten(self, player):
        rows = self._listed(player)
        return [(row.game, row.beaten, at.began_at) for at, row in rows if row.beaten is not None]

    async def add_notes(self, player, added, now):
        for kind, key, value in added:
            self._notes.setdefault(player, {}).setdefault(kind, {}).setdefault(key, value)

    async def notes(self, player, kind, limit):
        return dict([*self._notes.get(player, {}).get(kind, {}).items()][::-1][:limit])

    async def mark_forgotten(self, player, now):
        self._forgotten.add(player)

    async def forgotten(self):
        return [each for each in self._forgotten if each in self._notes or self._listed(each)]

    async def erase(self, player):
        self._notes.pop(player, None)
        self._rows = {key: row for key, row in self._rows.items() if row.player != player}

    async def clear(self, before):
        pass

    def _listed(self, player):
        found = [
            (Listed(id, self._began[id], table.changed_at, table.awaited, row.summary), row)
            for (id, owner), row in self._rows.items()
            if owner == player and row.state and (table := self._tables.get(id))
        ]
        return sorted(found, key=lambda pair: (pair[0].began_at, pair[0].id), reverse=True)


class InlineJobs:
    size, trouble = 1, None

    async def run(self, job):
        # Through pickle, as to any other worker, so that a job cannot share the node's objects.
        return pickle.loads(pickle.dumps(job))()

    def close(self):
        pass
