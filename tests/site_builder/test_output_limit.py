"""What the kernel's limit on output lets through, with a clock that only the test moves."""

import random
from types import SimpleNamespace

import pytest

from yahtzee_widget.site_builder.compat import output_limit
from yahtzee_widget.site_builder.compat.output_limit import (
    CUT,
    END,
    ENDING,
    MOST_CHARACTERS,
    MOST_LINES,
    MOST_OUTPUTS,
    OutputLimit,
    Page,
)


class Kernel:
    def __init__(self):
        self.now, self.lag, self.cuts, self.sent, self.timers = 0.0, 0.0, 0, [], []
        write = lambda stream, text: self.sent.append((stream, text))  # noqa: E731
        self.page = Page(write, self.report_cut, lambda: self.sleep(self.lag), self.timers.append)

    def report_cut(self):
        self.cuts += 1

    def sleep(self, seconds):
        self.now += seconds

    def print(self, text, stream="stdout"):
        self.limit.write(stream, text)

    def display(self, data, **named):
        self.limit.display(lambda data, **_: self.sent.append(("display", data)), data, **named)

    def clear(self):
        self.limit.clear(lambda wait: self.sent.append(("clear", wait)), True)

    def comm(self, method="update", widget="w", **state):
        content = {"comm_id": widget, "data": {"method": method, "state": state}}
        send = lambda _, content: self.sent.append((method, content["data"]["state"]))  # noqa: E731
        self.limit.comm(send, "comm_msg", content)

    def finish(self, kind="stdout"):
        self.limit.finish()
        return [value for sent, value in self.sent if sent == kind]


@pytest.fixture
def kernel(monkeypatch):
    kernel = Kernel()
    clock = SimpleNamespace(monotonic=lambda: kernel.now, sleep=kernel.sleep)
    monkeypatch.setattr(output_limit, "time", clock)
    kernel.limit = OutputLimit(kernel.page)
    return kernel


def on_screen(text):
    lines = []
    for line in text.split("\n"):
        lines.append("")
        for part in line.split("\r"):
            lines[-1] = part + lines[-1][len(part) :]
    return lines


def test_long_output_is_whole_and_sent_without_waiting_for_the_end(kernel):
    lines = [f"Game {n}: 254\n" for n in range(MOST_LINES)]
    for line in lines:
        kernel.print(line)
    assert [text for _, text in kernel.sent] == lines
    assert (kernel.finish(), kernel.cuts) == (lines, 0)


def test_a_flood_keeps_its_start_and_its_end_and_the_next_cell_starts_afresh(kernel):
    for n in range(3 * MOST_LINES):
        kernel.print(f"{n}\n")
    start, end = "".join(kernel.finish()).split(CUT + ENDING)
    assert start.split() == [str(n) for n in range(MOST_LINES)]
    assert end.split() == [str(n) for n in range(3 * MOST_LINES)][-(END // 6) :]
    kernel.print("next")
    assert (kernel.finish()[-1], kernel.cuts) == ("next", 1)


@pytest.mark.parametrize("piece", ["x", "\n", "x\r\n", "x" * 999 + "\r\n", "\r"])
def test_one_huge_string(kernel, piece):
    kernel.print(piece * (4 * MOST_CHARACTERS // len(piece)))
    assert len("".join(kernel.finish())) < MOST_CHARACTERS + 3 * END
    assert kernel.cuts == 1


def test_taking_turns_between_streams_counts_as_outputs(kernel):
    for n in range(3 * MOST_OUTPUTS):
        kernel.print("x", ("stdout", "stderr")[n % 2])
    kernel.finish()
    assert MOST_OUTPUTS <= len(kernel.sent) <= MOST_OUTPUTS + 2


def test_a_redrawn_line_is_never_cut_and_ends_up_looking_the_same(kernel):
    dice = random.Random(1)
    pieces = [
        dice.choices("\r\n", [500, 1])[0] + str(n) * dice.randrange(12) for n in range(40_000)
    ]
    assert len("".join(pieces)) > MOST_CHARACTERS
    for piece in pieces:
        kernel.print(piece)
        kernel.sleep(1e-4)
    sent = kernel.finish()
    assert on_screen("".join(sent)) == on_screen("".join(pieces))
    assert (len(sent) < 200, kernel.cuts) == (True, 0)


def test_an_animation_skips_frames_but_not_the_last(kernel):
    for n in range(3 * MOST_LINES):
        kernel.clear()
        kernel.print(f"{n}\n")
        kernel.comm(value=n, **({"max": n} if n == 5000 else {}))
        kernel.display({"text/plain": str(n)}, update=True, transient={"display_id": "d"})
    last = 3 * MOST_LINES - 1
    assert kernel.finish()[-1] == f"{last}\n"
    assert kernel.finish("update")[-1] == {"value": last, "max": 5000}
    assert kernel.finish("display")[-1] == {"text/plain": str(last)}
    assert (len(kernel.sent) < 200, kernel.cuts) == (True, 0)


def test_a_slow_page_is_sent_less(kernel):
    def frames(lag):
        kernel.lag, kernel.sent[:], end = lag, [], kernel.now + 60
        while kernel.now < end:
            kernel.clear()
            kernel.sleep(0.01)
        return len(kernel.finish("clear"))

    assert frames(lag=0) > 5 * frames(lag=1)


def test_held_output_is_sent_once_python_awaits(kernel):
    for n in range(1000):
        kernel.comm(value=n)
    kernel.sleep(1)
    kernel.timers.pop()()
    assert kernel.sent[-1] == ("update", {"value": 999})


def test_other_messages_all_arrive_in_order_and_python_waits(kernel):
    for n in range(3000):
        kernel.comm(value=n)
        kernel.comm("custom", n=n)
    pairs = [(("update", {"value": n}), ("custom", {"n": n})) for n in range(3000)]
    assert kernel.sent == [message for pair in pairs for message in pair]
    assert kernel.now > 10


def test_clearing_an_output_widget_does_not_renew_the_cells_allowance(kernel):
    for _ in range(30):
        kernel.comm(msg_id="request")
        kernel.clear()
        kernel.comm(msg_id="")
        kernel.print("x\n" * 1000)
    assert "".join(kernel.finish()).count("x") <= MOST_LINES + END


def test_displays(kernel):
    picture = {"image/png": "A" * 5_000_000, "text/plain": "<Figure>"}
    kernel.display(picture)
    kernel.display({"text/html": "<p>" * 100_000, "text/plain": "<HTML>"})
    for n in range(2 * MOST_OUTPUTS):
        kernel.display({"text/plain": str(n)})
    shown = kernel.finish("display")
    assert shown[:2] == [picture, {"text/plain": f"<HTML>{CUT}"}]
    assert MOST_OUTPUTS / 2 < len(shown) <= MOST_OUTPUTS
    assert (kernel.finish("stderr"), kernel.cuts) == ([CUT], 1)


def test_lines_appended_to_an_output_widget_are_one_output(kernel):
    line, picture = {"name": "stdout", "text": "x\n"}, {"data": {"image/png": "A"}}
    kernel.comm(outputs=[line] * 5000 + [picture, line])
    joined = [line | {"text": "x\n" * 5000}, picture, line]
    assert (kernel.finish("update"), kernel.cuts) == ([{"outputs": joined}], 0)


def test_a_widget_that_grows_too_large_keeps_its_other_traits(kernel):
    kernel.comm(value="x" * 2 * MOST_CHARACTERS, description="Log")
    kernel.comm(outputs=[{"text": "x"}] * 2 * MOST_OUTPUTS)
    assert (kernel.finish("update"), kernel.cuts) == ([{"description": "Log"}], 1)
