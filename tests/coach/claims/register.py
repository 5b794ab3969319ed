"""A reason's claims are a function of the case and of every value that its sentence is given."""


class Claims(dict):
    def __call__(self, key):
        def register(check):
            assert f"coach.{key}" not in self
            self[f"coach.{key}"] = check

        return register
