"""Every action that a page can send its worker. This imports only modules that all pages load."""

import base64
import json

LINKS = [
    "players=Ada,שרה&seed=7&bots=שרה:strongest",
    "game=triple&multipliers=1,2,3&seed=7&joker=free&players=Zo%C3%AB",
    "game=free_for_all&seed=7&bots=Player 2:tips",
    "game=free_for_all&seed=6",
    "game=daily&date=2026-12-25",
    "game=yatzy&players=Ada,Bo&seed=7&bots=Bo:tips",
    "real_dice=1&seed=7&joker=none&ask=1",
    "game=yacht&seed=7",
    "boxes=ones,yahtzee,chance&rolls=4&points=yahtzee:60&rules_name=Zo%C3%AB%27s&seed=7",
]
BAD_LINKS = ["sed=1", "game=daily&date=x", "replay=é", "players=%FF%00", "first=Yuo"]
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
TEACHING = [
    {"type": "quiz"},
    {"type": "worksheet", "answers": True},
    {"type": "puzzle_quiz", "topic": "boxes", "difficulty": "easy", "seed": "1", "count": 1},
    {"type": "open_link", "link": "quiz=x"},
    {"type": "lesson"},
]
ADDRESS = "https://example.org/play/"
ASKED = {
    "question": r"[4 4] $\frac{1}{\sqrt{6^2}}$?",
    "text": "$\\no$",
    "answers": [],
    "shown": False,
}
CHOICE = {**ASKED, "kind": "choice", "options": ["[1]", "$x_1$"], "why": ["[2]", ""]}
YATZY = {"layout": "yatzy", "box": "two_pairs", "text": "", "answers": [], "shown": False}
OWN_QUESTIONS = [
    ({**YATZY, "kind": "score", "dice": [4, 4, 2, 2, 5]}, [17, 12]),
    ({**CHOICE, "right": [1]}, [[], [0], [1]]),
    ({**CHOICE, "right": [0, 1]}, [[0]]),
    (
        {**ASKED, "kind": "number", "value": "1/36", "tolerance": "", "why": "$6^2$"},
        ["six", "3½", "1,296", "2.78", "2,78 %"],
    ),
]


def files(text):
    """Made outside the page, so that making them loads no codec there."""
    encoded = [*(text.encode(encoding) for encoding in ENCODINGS), b"\xff\x00", b"{"]
    return [base64.b64encode(data).decode() for data in encoded]


def tour(receive, given):
    """Yields each message and its response. `given` has stored documents, links and files."""
    traits = {}

    def tell(**message):
        update = json.loads(receive(json.dumps({"id": "1", **message})))
        traits.update(update["traits"])
        return message, update

    def request(kind, **fields):
        """The reply is given as `traits`, so that every step has one shape."""
        message = {"id": "1", "request": {"type": kind, "language": "en", **fields}}
        return message, {"traits": json.loads(receive(json.dumps(message)))["reply"]}

    def start(link="", resumed=None, **staged):
        opening = {"link": link, "resumed": resumed, "latest": None, "language": "en", **staged}
        return tell(open={**opening, "revision": 0})

    def ask(kind, **fields):
        """How many steps the coach takes to solve house rules varies, so those are left out."""
        revision = traits["_state"]["revision"]
        action = {"type": kind, "revision": revision, "held": [False] * 5, **fields}
        step = tell(action=action)
        if "solved" not in traits["_reply"]:
            return step
        while traits["_reply"]["solved"] < 1:
            tell(action={"type": "solve"})
        return tell(action=action)

    def whole_game():
        while traits["_state"]["seat"] is not None:
            yield ask("roll")
            choices = traits["_state"]["board"]["choices"][0]
            yield ask("score", box=next(box for box in choices if "points" in choices[box]))

    yield request("load_attempts", lines="")
    for link in LINKS:
        yield start(link)
        yield ask("odds", shown=True)
        yield ask("rules")
        for box in ("chance", "ones", "yahtzee", "ful house"):
            for kind in ["bot"] * 7 + ["roll", "hold", "hint", "bust"]:
                yield ask(kind, landed=[4] * 5)
            for seat in range(3):
                yield from (ask("steal", player=f"Player {seat + 1}"), ask("take", slot=seat))
            yield ask("score", box=box)
        yield from (ask("undo"), ask("step", to=1), ask("play_from", at=1), ask("go_back"))
        yield from (ask("links", address=ADDRESS), ask("score_sheet", blank=False), ask("download"))
    for data in given["files"]:
        yield from (ask("open", name="a.json", data=data), ask("read_deck", name="a", data=data))
    for save in given["games"]:
        yield (opened := start(resumed=save))
        game = {"time": "today", "save": save, "summary": opened[1]["summary"]}
        yield from (
            request("history", address=ADDRESS, games=[game]),
            request("recount", games=[game["summary"]]),
        )
        yield request("check_saves", saves=[save, save[:-9]])
        yield request("rename_games", saves=[save], old="Ada", new="Zoe")
        yield from (ask("review"), ask("try_again", at=1), ask("score", box="chance"))
    yield start("new=solo&seed=7")
    yield from (ask("change_players", players=["Ada"], bots={}), ask("remember", name="Ada"))
    yield from whole_game()
    yield (sent := ask("send_challenge", address=ADDRESS, seat=0))
    yield start(sent[1]["traits"]["_reply"]["sending"]["link"].partition("#")[2])
    yield from (ask("invitation"), ask("accept_challenge", name="Bo"))
    yield from whole_game()
    yield ask("compare", address=ADDRESS)
    yield start("game=yatzy&seed=7")
    yield from whole_game()
    yield from (ask("review"), ask("analyse", at=1))
    yield start("boxes=fives,sixes,yahtzee,chance&upper_bonus_from=33&rolls=2&seed=7")
    yield from whole_game()
    yield from (ask("review"), ask("analyse", at=1))
    yield ask("check_rules", setup={"game": "solo", "players": ["Ada"], "layout": {"rolls": 4}})
    yield start("analyse=1&boxes=sixes,yahtzee&rolls=4&rules_name=Ours&target=40&dice=66654")
    yield from (ask("rank", shows_all=False), ask("exercise"))
    yield start("target=250&seed=7")
    yield from (ask("chances", shown=True), ask("chances", shown=False))
    yield start("real_dice=1")
    spot = {"seat": 0, "box": "ones", "sheet": 0}
    yield from (ask("roll", landed=[4] * 5), ask("other_dice"), ask("filling", **spot))
    yield from (ask("score", **spot, points=2, extra=False), ask("undo"), ask("redo"))
    fixed = {"to_box": "twos", "to_sheet": 0, "points": 4, "extra": False, "is_sure": False}
    yield from (ask("correct", **spot, **fixed), ask("branch"), ask("claim"))
    for link in [*BAD_LINKS, *given["links"]]:
        yield start(link + "&")
    for save in given["quizzes"]:
        yield start(resumed=save)
        for _ in range(7):
            for answer in (1, "1/9", [1], "chance", ["chance"], [1, 2, 3, 4, 5]):
                yield ask("answer", answer=answer)
            yield from (ask("show"), ask("next"))
        yield from (ask("finish"), ask("sign", pupil="Bo"), ask("download", pupil="Zoë"))
    picker = {"picker": {"follows": True, "since": 0, "best": 0}}
    yield start(resumed=json.dumps(json.loads(given["quizzes"][1]) | picker))
    yield from (ask("pick", topic="boxes", level="easy"), ask("next"))
    for save in given["games"]:
        yield (told := request("findings", save=save))
        for findings in told[1]["traits"]["findings"]:
            worst = [{"position": one["position"], "was_missed": True} for one in findings["worst"]]
            yield request("practice", positions=worst)
    for exercise, answers in OWN_QUESTIONS:
        yield start(resumed=json.dumps(json.loads(given["task"]) | {"exercises": [exercise]}))
        yield from (ask("answer", answer=answer) for answer in answers)
        yield ask("show")
    for link in ("dice=2&seed=1", "dice=10&sides=20&measure=run&seed=1"):
        yield start(link)
        yield from (ask("roll", times=100), ask("hold", place=0), ask("download"), ask("clear"))
    yield from (start("seed=1"), ask("roll"), ask("analyse", at=1))
    yield start("analyse=1&sheet=fours:12,yahtzee:50&rolls_left=1&dice=66654")
    yield from (ask("set_die", place=0, face=4), ask("set_box", box="ones", points=5))
    yield from (ask("set_bonuses", count=9), ask("take_back"), ask("set_joker", rule="free"))
    yield from (ask("rank", shows_all=True), ask("set_rolls_left", count=0), ask("clear_sheet"))
    yield from (ask("exercise"), ask("set_target", text=""))
    yield from (ask("set_layout", name="yatzy"), ask("set_box", box="two_pairs", points=22))
    yield from (start("analyse=1&rivals=fours:12&dice=66654"), ask("leave_out_rivals"))
    test = json.loads(given["task"]) | {"mode": "test", "shuffle": True, "order": "a1"}
    yield start(resumed=json.dumps(test | {"exercises": [{**CHOICE, "right": [1]}]}))
    yield from (ask("keep_order"), ask("draft", place=0, answer=[0]), ask("hand_in", pupil="Bo"))
    staging = {"document": given["task"], "fresh": [], "ask": False}
    for resumed in (None, given["task"]):
        yield start(resumed=resumed, staging=staging)
        for move in ({"type": "roll", "held": [False] * 5}, {"type": "score", "box": "ones"}):
            yield ask("play", action=move)
        yield from (ask("retry"), ask("visit", place=0))
    draft = {"title": "Ours", "exercises": given["drafted"]}
    for asked in TEACHING:
        yield request(asked["type"], address=ADDRESS, draft=draft, **asked)
    # These draw fresh dice.
    yield ask("again")
    yield start("seed=1")
    yield from (ask("new_game"), ask("new_game", setup={"game": "solo", "players": ["Ada"]}))
