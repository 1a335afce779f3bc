from contextlib import closing

import pytest
from gymnasium.utils.env_checker import check_env

import guidelab as gl


def test_it_passes_the_checker_of_gymnasium():
    with closing(gl.SuiteEnv("mousepad-wrap")) as env:
        check_env(env, skip_render_check=True, skip_close_check=True)


def test_only_a_solved_task_is_rewarded():
    with closing(gl.SuiteEnv("mousepad-wrap", max_steps=5)) as env:
        observation, _ = env.reset()
        assert observation in env.observation_space and "wrap" in observation["instruction"].lower()
        assert "Blocked" in env.step({"action": "key", "keys": "alt+f4"})[4]["error"]
        assert "no element" in env.step({"action": "double_click", "target": "Nowhere"})[4]["error"]
        _, reward, ended, _, info = env.step({"action": "done"})
        assert (reward, ended) == (0, True) and info["problems"]
        env.reset()
        for target in ("Document", "Word Wrap"):
            assert env.step(gl.Action(action="click", target=target))[1:4] == (0, False, False)
        assert env.step({"action": "done"})[1:3] == (1, True)
        with pytest.raises(gl.GuidelabError, match="reset"):
            env.step({"action": "done"})
