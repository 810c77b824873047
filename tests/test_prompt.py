import io

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from scorekeeper.cli.main import run
from scorekeeper.cli.prompt import hints
from scorekeeper.cli.prompt.between_hands import BetweenHands
from scorekeeper.cli.prompt.keyboard import Keyboard
from scorekeeper.cli.session import Session
from scorekeeper.cli.talk.typed_command import command_for

CTRL_C = "\x03"


@pytest.fixture
def at_table(rummy, monkeypatch):
    """Press keys at the real prompt. Running out of them is Ctrl-D."""

    def press(keys, arguments=""):
        monkeypatch.setattr("sys.stdin.isatty", lambda: True)
        monkeypatch.setattr("sys.stdout.isatty", lambda: True)
        with create_pipe_input() as pipe, create_app_session(pipe, DummyOutput()):
            pipe.send_text(keys.replace("\n", "\r"))
            pipe.close()
            outcome = rummy.attempt(f"play {arguments}")
        assert outcome.status == 0, outcome.text
        return outcome.text

    return press


def test_a_hand_is_its_numbers_spaces_and_enter(rummy, at_table):
    at_table("4 26 41 12\n", "british Ann Bob Cy Di")
    assert rummy.scores == [4, 26, 41, 12]


def test_with_no_game_it_asks_which_and_who_until_the_answers_will_do(rummy, at_table):
    said = at_table("britannic\nbritish\nMary Ann, Bob\nMary Ann, Bob, Cy\n\n\n1 2 3\n")
    assert "There are no rules called britannic" in said
    assert rummy.column("name") == ["Mary Ann", "Bob", "Cy"]
    assert rummy.scores == [1, 2, 3]


def test_it_offers_to_resume(rummy, at_table):
    rummy("new gin Ann Bob", "hand 5 20")
    at_table("\n5 20\n")
    assert rummy.scores == [30, 0]
    at_table("n\nknock\nCy Di\n\n\n")
    assert rummy.column("name") == ["Cy", "Di"]


def test_enter_asks_each_player_and_again_only_for_the_wrong_answer(rummy, at_table):
    said = at_table("\nrummy 9\n260\n26\n41\nrummy 4\n", "british Ann Bob Cy")
    assert "260" in said
    assert rummy.scores == [4, 26, 41]


def test_facts_are_asked_first_and_again_if_wrong(rummy, at_table):
    at_table("\n4\n4S\nknock 3\n20\n", "oklahoma Ann Bob")
    assert rummy.scores == [34, 0]


def test_a_tally_is_asked_for_part_by_part_and_a_wrong_part_again(rummy, at_table):
    at_table("\nout\n1\n2\n9\n\n385\nlots\n40+5\n70\n", "canasta Ann+Cy Bob+Di")
    assert rummy.scores == [1540, 70]


def test_neither_a_slip_nor_ctrl_c_costs_what_was_typed(rummy, at_table, monkeypatch):
    history = []
    monkeypatch.setattr(InMemoryHistory, "store_string", lambda _, line: history.append(line))
    at_table(f"4 26 410\n4 26{CTRL_C}\n1\n2\n{CTRL_C}1 2 3\n", "british Ann Bob Cy")
    assert {"4 26 410", "4 26", "Ann: 1; Bob: 2"} <= {*history}
    assert rummy.scores == [1, 2, 3]


def test_ctrl_c_keeps_half_a_tally(at_table, monkeypatch):
    history = []
    monkeypatch.setattr(InMemoryHistory, "store_string", lambda _, line: history.append(line))
    at_table(f"\nout\n1\n{CTRL_C}", "canasta Ann Bob")
    assert history[-1] == "Ann: out natural=1"


def test_whoever_goes_out_is_asked_and_if_nobody_buys_in_the_game_ends(rummy, at_table):
    at_table("1 50 60\ny\nNo, thanks\n1 60\nn\n", "british Ann Bob Cy --target 50")
    assert (rummy.json()["winners"], rummy.scores) == (["Ann"], [2, 62, 60])


def test_a_question_can_be_answered_with_undo(rummy, at_table):
    at_table("1 2 60\nmaybe\nundo\n1 2 6\n", "british Ann Bob Cy --target 50")
    assert rummy.scores == [1, 2, 6]


def test_the_same_again_is_offered_when_a_game_ends(rummy, at_table):
    at_table("Ann out Bob 30\nyes please\nAnn out Bob 5\n", "straight Ann Bob --target 20")
    assert (len(rummy.json("games")["games"]), rummy.scores) == (2, [5, 0])


@pytest.mark.parametrize(("answer", "scores"), [("points", [23, 0]), ("1", [0, 23])])
def test_numbers_that_could_be_points_are_asked_about_once(rummy, at_table, answer, scores):
    rummy("new straight Jo Sam")
    said = at_table(f"\nJo 18 Sam 0\nwhat\n{answer}\n")
    assert "Jo +0, Sam +18" in said
    assert "Jo +18, Sam +0" in said
    assert "two ways" not in at_table("\n5 0\n")
    assert rummy.scores == scores


def test_oops_after_the_question_about_numbers_takes_back_the_hand(rummy, at_table):
    rummy("new gin Jo Sam")
    at_table(f"\n9 0\n{CTRL_C}18 0\n2\noops\n7 0\n")
    assert rummy.scores == [7, 0]


@pytest.mark.parametrize(("numbers", "scores"), [("points", [18, 0]), ("counts", [0, 18])])
def test_a_game_that_set_its_numbers_is_not_asked(rummy, at_table, numbers, scores):
    at_table("18 0\n", f"straight Jo Sam --set game.numbers={numbers}")
    assert rummy.scores == scores


def test_player_by_player_takes_points_and_sitting_out(rummy, at_table):
    rummy("new straight Ann Bob Cy Di")
    at_table("\n\nscores 18\n\n-\nsits out\n\n0\nscores 5\n0\n0\n")
    assert rummy.scores == [18, 5, 0, 0]


@pytest.fixture
def dispute(rummy, at_table, monkeypatch):
    """Type `turn` and these answers, one a question. Gives the questions and what was printed."""

    def ask(game, answers, *before):
        questions, real = [], Keyboard.ask

        def noted(self, question, hint="", words=()):
            questions.append(question)
            return real(self, question, hint, words)

        monkeypatch.setenv("NO_COLOR", "1")
        rummy(f"new {game}", *before)
        monkeypatch.setattr(Keyboard, "ask", noted)
        said = at_table("\nturn\n" + answers.replace("|", "\n") + "\n")
        return questions[1:], " ".join(said.split())

    return ask


def test_turn_alone_asks_only_what_matters_where_nothing_is_melded_in_play(dispute):
    questions, said = dispute("gin Ann Bob", "7H|n|7H")
    assert questions == [
        "Which card did they take from the pile?",
        "Did they end the hand? [y/n]",
        "What did they discard?",
    ]
    assert "Not a legal turn in Gin rummy: 7♥ was just taken" in said


def test_turn_alone_asks_nothing_about_a_pile_that_the_game_lacks(dispute):
    questions, said = dispute("rummikub Ann Bob", "y|[B4-8]|[B4-6] [B6-8]")
    assert len(questions) == 3
    assert "A legal turn in Rummikub: the player rearranges the table with B6." in said


def test_turn_alone_takes_lay_offs_as_plain_cards(dispute):
    _, said = dispute("kalooki Ann Bob", "y|5H JK 7H||9C 9D JK|6H|2D")
    assert "A legal turn in Kalooki: the player frees JK from [5♥ JK 7♥] with 6♥" in said


def test_turn_alone_takes_a_deep_draw(dispute):
    questions, said = dispute("500 Ann Bob", "|7H 9C KD|[9C 9D 9S]|2S")
    assert not [question for question in questions if "melded before" in question]
    assert "7♥ was the deepest card taken" in said


def test_a_first_play_is_asked_about_only_when_it_could_excuse_the_draw(dispute):
    questions, said = dispute("kalooki Ann Bob", "n||7H||2D|y")
    assert questions[-1] == "Was it the very first play of the hand? [y/n]"
    assert "A legal turn" in said


@pytest.mark.parametrize(("name", "verdict"), [("Cy", "needs melds worth 90"), ("Di", "A legal")])
def test_whose_turn_it_was_gives_the_score_that_the_opening_needs(dispute, name, verdict):
    answers = f"n||[Kx3] [Qx3]|5|Zed|{name}|n"
    questions, said = dispute("canasta Ann+Cy Bob+Di", answers, "adjust Ann 1600")
    assert questions.count("Whose turn was it?") == 2
    assert verdict in said


def test_nobody_is_asked_whose_turn_it_was_when_every_score_agrees(dispute):
    questions, said = dispute("canasta Ann+Cy Bob+Di", "n||[Ax5]|5|n", "adjust Ann 1600")
    assert "Whose turn was it?" not in questions
    assert "A legal turn" in said


def test_a_bad_answer_about_a_turn_is_asked_again(dispute):
    questions, said = dispute("gin Ann Bob", "7X|7H|perhaps|y|[8S 8S 8D]|[Jx3][Qx3][Kx4]|2C")
    assert questions[0] == questions[1]
    assert questions[2] == questions[3]
    assert questions[4] == questions[5]
    assert "A legal turn" in said


def test_a_turn_with_every_question_skipped_gets_no_ruling(dispute):
    assert "nothing to rule on" in dispute("gin Ann Bob", "||")[1]


def test_ctrl_c_leaves_a_turn_unjudged_and_keeps_the_answers(rummy, at_table, monkeypatch):
    history = []
    monkeypatch.setattr(InMemoryHistory, "store_string", lambda _, line: history.append(line))
    said = at_table(f"turn\n7H\n{CTRL_C}5 20\n", "gin Ann Bob")
    assert "legal turn" not in said
    assert 'turn --took "7H"' in history
    assert rummy.scores == [15, 0]


def test_the_bottom_line_shows_what_the_text_would_score(rummy):
    rummy("new gin Ann Bob")
    game = Session().open().game
    assert hints.preview("Ann knock 8 Bob 6", game) == "Ann +0, Bob +27"
    assert "Bob" in hints.preview("Ann knock 8", game)
    assert hints.preview("undo", game) == hints.preview("sta", game) == ""


def test_tab_completes_names_calls_and_commands(rummy):
    rummy("new gin Ann Bob")
    game = Session().open().game
    assert {"Ann", "standings"} <= {*hints.completions("", game)}
    assert {"Bob", "knock", "big-gin"} <= {*hints.completions("Ann ", game)}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("O'Brien 4 Bob 5", ["hand", "O'Brien", "4", "Bob", "5"]),
        ("Buy in Cy", ["buy-in", "Cy"]),
        ("udno", ["udno"]),
        ("rummy sheet", ["sheet"]),
        ("help amend", ["amend", "--help"]),
        ("End out Bob 5", ["hand", "End", "out", "Bob", "5"]),
        ("end --split", ["end", "--split"]),
        ("check --onto [6H 7H 8H] 9H", ["check", "--onto", "[6H 7H 8H]", "9H"]),
        ("turn --play [Kx3] [+8H] --out", ["turn", "--play", "[Kx3] [+8H]", "--out"]),
        ("turn --took 7H 9C KD --out", ["turn", "--took", "7H 9C KD", "--out"]),
        ("adjust Cy -5 --note Bob's fault", ["adjust", "Cy", "-5", "--note", "Bob's fault"]),
        ('new gin "Mary Ann" Bob', ["new", "gin", "Mary Ann", "Bob"]),
    ],
)
def test_a_line_needs_no_quoting(line, words):
    assert command_for(line, ["End", "Bob"]) == words


def test_piped_lines_are_read_with_no_questions_and_a_slip_does_not_stop_them(rummy, monkeypatch):
    lines = "\ufeffnew british Ann Bob Cy\r\n\r\n# first\r\n1 2 60\r\n"
    lines += "nonsense\r\nplay\r\n1 2 60\r\nbuy-in Cy\r\nquit\r\nundo"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
    outcome = rummy.attempt("play")
    assert (outcome.status, rummy.scores) == (1, [2, 4, 5])
    assert "nonsense" in outcome.err


def test_a_piped_line_that_starts_with_a_name_is_no_comment(rummy, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("#1 out Bob 9\n# Bob out"))
    rummy("play straight '#1' Bob")
    assert rummy.scores == [9, 0]


def test_the_prompt_sees_another_terminals_hand_and_stays_with_its_own_game(rummy, monkeypatch):
    def lines():
        yield "0 10"
        rummy("hand 0 20", "new gin Cy Di")
        yield "0 30"

    rummy("new straight Ann Bob --name ours")
    monkeypatch.setattr(
        "sys.stdin", type("Pipe", (), {"isatty": lambda _: False, "__iter__": lambda _: lines()})()
    )
    rummy("play", "resume ours")
    assert rummy.scores == [60, 0]


@pytest.mark.parametrize(
    ("answer", "meanwhile", "scores"),
    [("n", "buy-in Bob", [1, 2, 60]), ("y", "new", [0, 0, 0])],
)
def test_a_question_already_answered_from_a_phone_is_not_acted_on_again(
    rummy, at_table, monkeypatch, answer, meanwhile, scores
):
    rummy("new british Ann Bob Cy --target 50", "hand 1 50 60")
    if meanwhile == "new":
        rummy("end")
    pending, games = [meanwhile], []

    def overtaken(prompt, question, game):
        if not pending:
            raise EOFError
        assert run(pending.pop().split(), prompt.session) == 0
        games.extend(rummy.home.glob("games/*.toml"))
        return answer

    monkeypatch.setattr(BetweenHands, "_yes_no_or_command", overtaken)
    said = at_table("", f"--game {rummy.game_file.stem}")
    assert "changed while that was being asked" in said
    assert list(rummy.home.glob("games/*.toml")) == games
    assert rummy.scores == scores
