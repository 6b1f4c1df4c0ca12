from dataclasses import dataclass


@dataclass
class Result:
    what: str
    value: float
    unit: str
    detail: str = ""
    at_least: float | None = None
    at_most: float | None = None

    @property
    def is_met(self):
        too_low = self.at_least is not None and self.value < self.at_least
        return not (too_low or (self.at_most is not None and self.value > self.at_most))

    def __str__(self):
        bounds = [("at least", self.at_least), ("at most", self.at_most)]
        target = ", ".join(f"{word} {bound}" for word, bound in bounds if bound is not None)
        verdict = ("met" if self.is_met else "MISSED") if target else ""
        figure = f"{self.value:.2f}{self.unit}" + (f" (target: {target})" if target else "")
        return f"{verdict:7}{self.what}: {figure}. {self.detail}".rstrip()
