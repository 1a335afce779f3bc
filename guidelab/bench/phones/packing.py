"""The competition's submission, built from this package's own source, and the rules that it must keep."""

import ast
import io
import os
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from importlib.metadata import packages_distributions
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from ...core.errors import GuidelabError
from ...core.phone import DATA
from ...core.store import check_ours, write_atomically

PACKAGE = Path(__file__).parents[2]
PYTHON = (3, 10)  # the competition's
SECONDS = 20  # for the first step
_LARGEST, _LARGEST_UNPACKED = 20 << 20, 500 << 20
_LOCAL = {"agent", "agent_base", "utils"}
_NEEDED = ("src/agent.py", "src/agent_base.py", "src/requirements.txt")
_FORBIDDEN = re.compile(r"__pycache__|\..*_cache|\.cache|\.git|output.*|\.DS_Store|.*\.(?:pyc|pyo|log)")
# A submission replaces the first, and needs neither local weights nor anything that shows a result.
_LEFT_OUT = ("__init__.py", "models/loading.py", "views/*.py")
_RESOURCES = ("models/catalog.toml", "data/phones/apps.toml", "data/phones/priors/*")
# Where a module's name is not its distribution's, or several distributions offer it.
_DISTRIBUTIONS = {"cv2": "opencv-python-headless", "openvino": "openvino", "PIL": "pillow"}
_UNSEEN = ("rapidocr", "tomli", "typing-extensions")  # a recogniser read from its wheel, and the backports
# What the official runner asks of an agent.
_FIRST_STEP = """
import hashlib, PIL.Image, agent
from agent_base import VALID_ACTIONS, AgentInput, AgentOutput, BaseAgent, ConfigTamperError
made = agent.Agent()
assert isinstance(made, BaseAgent), "Agent is no BaseAgent"
signature = hashlib.md5(f"{made.api_url}|{made.model_id}".encode()).hexdigest()
assert made.get_config_signature() == signature, "its signature is not that of its api_url and model_id"
made.reset()
screen = PIL.Image.new("RGB", (1080, 2400), "white")
out = made.act(AgentInput(instruction="打开抖音搜索猫", current_image=screen, step_count=1))
assert isinstance(out, AgentOutput), "act() does not return an AgentOutput"
assert out.action in VALID_ACTIONS, f"{out.action} is no action"
"""


def pack(out: Path | str, profile: str = "lite", agent_base: Path | str | None = None) -> Path:
    """Write the zip. The modules that the agent imports go in as they are, as `utils.guidelab`.

    `agent_base` is the organisers' file, which the rules want unchanged. Without it, a stand-in goes in.
    """
    out = Path(out).expanduser()
    if profile not in ("lite", "deep"):
        raise GuidelabError(f"There is no profile {profile!r}", "Choose lite or deep.")
    if out.suffix.lower() != ".zip":
        raise GuidelabError(f"{out} does not end in .zip", "Name a zip file.")
    check_ours(out, b"src/utils/")
    base = Path(agent_base).expanduser() if agent_base else DATA / "submission" / "agent_base.py.txt"
    if not base.is_file():
        raise GuidelabError(f"There is no file {base}", "Name the organisers' agent_base.py.")
    modules = _closure(PACKAGE / "agents" / "pilot.py")
    resources = [file for pattern in _RESOURCES for file in PACKAGE.glob(pattern)]
    resources += [file for module in modules for file in module.parent.glob("prompts/*.jinja")]
    files = {
        f"src/utils/guidelab/{file.relative_to(PACKAGE).as_posix()}": file.read_bytes()
        for file in (*modules, *resources)
    }
    imported = {name for module in modules for name in _third_party(module.read_bytes())}
    known = packages_distributions()
    required = {_DISTRIBUTIONS.get(name) or known.get(name, [name])[0] for name in imported} | set(_UNSEEN)
    entry = (DATA / "submission" / "agent.py.txt").read_text(encoding="utf-8").replace("PROFILE", profile)
    files |= {
        # With no `utils/__init__.py`, it neither replaces nor hides the runner's own `utils`.
        "src/utils/guidelab/__init__.py": (DATA / "submission" / "backports.py.txt").read_bytes(),
        "src/agent.py": entry.encode(),
        "src/agent_base.py": base.read_bytes(),
        "src/requirements.txt": "".join(f"{name}\n" for name in sorted(map(_normal, required))).encode(),
        "doc/design.md": (DATA / "submission" / "design.md").read_bytes(),
    }
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in sorted(files):  # with no dates, so the same source gives the same bytes
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, files[name], zipfile.ZIP_DEFLATED)
    write_atomically(out, buffer.getvalue())
    return out


def check(path: Path | str, python: str = "") -> list[str]:
    """What breaks the rules; nothing if it passes. It runs the submission's code in `python`, with no key."""
    if (size := Path(path).stat().st_size) > _LARGEST:
        return [f"It has {size / 2**20:.1f} MiB, and 20 are allowed"]
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _LARGEST_UNPACKED:
                return ["It unpacks to more than 500 MiB"]
            problems = list(_layout(archive.namelist())) or list(_sources(archive))
            return problems or _first_step(archive, python or sys.executable)
    except zipfile.BadZipFile as error:
        return [f"It cannot be unpacked: {error}"]


def _closure(start: Path) -> list[Path]:
    """A module and those of the package that it imports, directly or not."""
    reached, left_out = [start], {file for pattern in _LEFT_OUT for file in PACKAGE.glob(pattern)}
    for module in reached:
        nodes, found = ast.walk(ast.parse(module.read_bytes())), {module.parent / "__init__.py"}
        for node in (node for node in nodes if isinstance(node, ast.ImportFrom) and node.level):
            place = module.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            for each in (place, *(place / alias.name for alias in node.names)):
                found |= {each.with_suffix(".py"), each / "__init__.py"}
        reached += sorted(file for file in found - left_out - set(reached) if file.is_file())
    return reached


def _third_party(source: bytes) -> set[str]:
    names: set[str] = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names.add(node.module or "")
    return {name.partition(".")[0] for name in names} - sys.stdlib_module_names - _LOCAL


def _layout(names: list[str]) -> Iterator[str]:
    for name in names:
        parts = PurePosixPath(name.replace("\\", "/")).parts
        if re.match(r"[/\\]|\w:", name) or ".." in parts:
            yield f"{name} is an absolute or a parent path"
        elif any(map(_FORBIDDEN.fullmatch, parts)):
            yield f"{name} is forbidden"
        elif not name.startswith(("doc/", "src/")):
            yield f"{name} lies outside doc/ and src/"
    yield from (f"{name} is missing" for name in _NEEDED if name not in names)
    if not any(re.fullmatch(r"doc/.+\.(md|txt|pdf|docx)", name, re.IGNORECASE) for name in names):
        yield "doc/ holds no md, txt, pdf or docx file"


def _sources(archive: zipfile.ZipFile) -> Iterator[str]:
    listed = archive.read("src/requirements.txt").decode("utf-8-sig", errors="replace")
    declared = set(map(_normal, re.findall(r"^\s*([\w.-]+)", listed, re.MULTILINE)))
    known = packages_distributions()
    for name in (name for name in archive.namelist() if name.endswith(".py")):
        try:
            tree = ast.parse(source := archive.read(name), name, feature_version=PYTHON)
            compile(tree, name, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            yield f"{name} does not compile on Python 3.10: {error}"
            continue
        for module in sorted(_third_party(source)):
            if not declared & set(map(_normal, [module, *known.get(module, ())])):
                yield f"{name} imports {module}, which requirements.txt does not declare"


def _first_step(archive: zipfile.ZipFile, python: str) -> list[str]:
    # With guidelab made unimportable, it runs as on a machine that lacks it.
    code = f"import sys; sys.modules['guidelab'] = None; sys.path.insert(0, '')\n{_FIRST_STEP}"
    with TemporaryDirectory() as folder:
        archive.extractall(folder)
        kept = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
        try:
            done = subprocess.run(
                [str(Path(python).expanduser().absolute()), "-X", "utf8", "-B", "-"],
                input=code.encode(),
                cwd=Path(folder, "src"),
                env=kept | {"HOME": folder, "USERPROFILE": folder},
                capture_output=True,
                timeout=SECONDS,
            )
        except subprocess.TimeoutExpired:
            return [f"The first step took more than {SECONDS} s"]
    said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    return [f"The first step failed: {said}"] if done.returncode else []


def _normal(distribution: str) -> str:
    return re.sub(r"[-_.]+", "-", distribution).lower()
