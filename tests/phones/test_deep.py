"""Each part changes a decision: the same scripted model is asked with the part on and with it off."""

import threading

import pytest

import guidelab as gl
from guidelab.core.elements import Element
from guidelab.core.geometry import Box
from tests.support.chat_server import Fail
from tests.support.phones import Phone, tap
from tests.support.policy_fixtures import Still
from tests.support.replies import written

PARTS = ("planner", "cropper", "sampler", "critic", "arbiter", "memory")
A, B = (100, 200), (400, 800)  # in pixels
TAP_A, TAP_B = tap(200, 200), tap(800, 800)


def advisers(sample, plan=("Open the menu",), spot=(500, 500), choice=1):
    def script(call):
        if "List the subgoals" in call.text:
            return {"subgoals": plan}
        if "enlarged part" in call.text:
            return {"visible": True, "x": spot[0], "y": spot[1]}
        return {"reason": "It fits.", "candidate": choice} if "Candidate 1" in call.text else sample(call)

    return script


def by_temperature(call):
    return TAP_B if call.body["temperature"] else TAP_A


def run(parts, screen, steps=1, model="seed1.6-vision", **options):
    options |= {part: part in parts for part in PARTS}
    return gl.run(
        "Turn on dark mode", [], on=screen, agent="deep", model=model, max_steps=steps, options=options
    )


def last_tap(parts, screen=None, **settings):
    return run(parts, screen or Phone(), **settings).turns[-1].actions[0].point


def test_subgoals_steer_the_prompt(serve_chat):
    serve_chat(advisers(lambda call: TAP_B if "Open the menu" in call.text else TAP_A), "doubao")
    assert (last_tap([]), last_tap(["planner"])) == (A, B)


def test_the_crop_moves_the_point(serve_chat):
    server = serve_chat(advisers(lambda call: tap(500, 500), spot=(750, 250)), "doubao")
    assert (last_tap([]), last_tap(["cropper"])) == ((250, 500), (319, 430))
    assert server.calls[-1].images[0].size == (1000, 1000)


def test_samples_are_drawn_side_by_side_and_outvote_the_first(serve_chat):
    serve_chat(by_temperature, "doubao")
    assert last_tap([]) == A
    together = threading.Barrier(3, timeout=120)
    serve_chat(lambda call: (together.wait(), by_temperature(call))[1], "doubao")
    assert last_tap(["sampler"]) == B


def test_the_critic_overrules_a_vote_for_a_dead_control(serve_chat):
    serve_chat(by_temperature, "doubao")
    tree = [Element(box=Box(*B, *B).grown(30), text="Apply", role="button", enabled=False)]
    assert (last_tap(["sampler"], Phone(tree)), last_tap(["sampler", "critic"], Phone(tree))) == (B, A)


def test_the_arbiter_settles_a_tie(serve_chat):
    serve_chat(advisers(by_temperature, choice=2), "doubao")
    assert (last_tap(["sampler"], samples=2), last_tap(["sampler", "arbiter"], samples=2)) == (A, B)


def test_memory_strikes_out_what_failed_even_if_the_model_insists(serve_chat):
    server = serve_chat(by_temperature, "doubao")
    assert last_tap([], Phone(stuck=True), steps=2) == A
    assert last_tap(["memory"], Phone(stuck=True), steps=2) == B
    assert "not to be repeated" in server.calls[-1].text


def test_every_token_is_counted(serve_chat):
    server = serve_chat(advisers(by_temperature), "doubao")
    episode = run(PARTS, Phone(), samples=2)
    assert episode.usage.calls == len(server.calls) == 5  # a plan, two samples, the arbiter and the crop
    assert episode.usage.input_tokens == sum(call.tokens for call in server.calls)
    assert "[DeepTrace]" in episode.turns[0].thought


def test_an_outage_ends_the_episode_and_keeps_the_bill(serve_chat):
    serve_chat(advisers(lambda call: Fail(401, "Incorrect API key provided.", "invalid_api_key")), "doubao")
    episode = run(PARTS, phone := Phone(), steps=5)
    assert (episode.outcome, episode.usage.calls - episode.usage.failed, phone.sent) == ("error", 1, [])


def test_it_wraps_a_desktop_policy(serve_chat):
    serve_chat(
        lambda call: written("seed", "click", (500, 500 if call.body["temperature"] else 100)), "doubao"
    )
    assert last_tap(["sampler"], Still(), model="seed1.8") == (160, 100)


def test_a_misspelled_part_is_refused():
    with pytest.raises(gl.GuidelabError, match=r"'planer'.*planner"):
        run([], Phone(), model="", planer=False)
