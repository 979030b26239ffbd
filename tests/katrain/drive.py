"""Drives `dvaoka analysis` with KaTrain's own classes. The argument is the program's path."""

import os
import shlex
import sys
import time

os.environ.update(KIVY_NO_ARGS="1", KIVY_LOG_MODE="PYTHON")

from katrain.core.ai import generate_ai_move
from katrain.core.base_katrain import KaTrainBase
from katrain.core.constants import AI_DEFAULT, AI_POLICY, AI_SIMPLE_OWNERSHIP, OUTPUT_ERROR
from katrain.core.engine import KataGoEngine
from katrain.core.game import Game, KaTrainSGF

RECORD = (
    "(;SZ[9]KM[0.5]RU[japanese]HA[2]AB[cg][gc];W[ee];B[cc];W[gg];B[ec];W[eg];B[ce];W[ge];B[hd])"
)
errors = []


class Host(KaTrainBase):
    def log(self, message, level=0):
        if level == OUTPUT_ERROR:
            errors.append(message)

    def update_state(self, **_):
        pass


def wait(is_done):
    deadline = time.monotonic() + 120
    while not is_done():
        assert not errors, errors
        assert time.monotonic() < deadline, "no answer"
        time.sleep(0.02)


def main():
    host = Host(force_package_config=True)
    command = shlex.join(["exec", sys.argv[1], "analysis", "--threads", "2"])
    settings = {"altcommand": command, "max_visits": 40, "max_time": 100, "allow_recovery": False}
    engine = KataGoEngine(host, {**host.config("engine"), **settings})

    # Opening a record asks about every position at once.
    game = Game(host, engine, move_tree=KaTrainSGF.parse_sgf(RECORD))
    game.redo(99)
    last = game.current_node
    wait(lambda: all(node.analysis_complete for node in last.nodes_from_root))
    assert game.root.score > 5, "two stones put Black well ahead"
    assert last.ownership[9 + 2] > 0 > last.ownership[7 * 9 + 6], "C8 is Black's and G2 White's"
    assert all(move["pv"][0] == move["move"] for move in last.candidate_moves)

    # Pondering goes on while other questions are answered, and stops when it is told to.
    last.analyze(engine, ponder=True, time_limit=False, priority=100)
    wait(lambda: last.root_visits > 100)
    answers = []
    engine.request_analysis(
        game.root, lambda answer, _: answers.append(answer), region_of_interest=[0, 2, 0, 1]
    )
    wait(lambda: answers)
    moves = {move["move"] for move in answers[0]["moveInfos"]}
    assert moves <= {"A1", "A2", "B1", "B2", "C1", "C2", "pass"}, moves
    assert not engine.is_idle()
    engine.stop_pondering()
    wait(engine.is_idle)

    for strategy in [AI_DEFAULT, AI_POLICY, AI_SIMPLE_OWNERSHIP]:
        _, node = generate_ai_move(game, strategy, host.config(f"ai/{strategy}"))
        assert not node.is_pass

    # A new game terminates what the old one had asked.
    for node in last.nodes_from_root:
        node.analyze(engine, visits=500_000, time_limit=False, priority=1000)
    wait(lambda: len(engine.queries) > 8)
    engine.on_new_game()
    fresh = Game(host, engine, game_properties={"SZ": "13"})
    wait(lambda: fresh.root.analysis_complete)
    assert len(fresh.root.policy) == 13 * 13 + 1
    assert not errors, errors
    engine.shutdown(finish=True)


main()
