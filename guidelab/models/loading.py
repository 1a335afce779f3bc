"""Loading a local model, once for a process, on the runtime that can take it."""

import threading
from functools import lru_cache

from .hub import weights
from .local import GenAI, Local
from .optimum import Optimum
from .settings import setting

_loading = threading.Lock()


def load_local(name: str, protocol: str) -> Local:
    with _loading:
        return _load(name, protocol, setting("GUIDELAB_TRUST_MODEL_CODE") == "1")


@lru_cache(maxsize=2)
def _load(name: str, protocol: str, trust_code: bool) -> Local:
    folder = weights(name, unwanted=["onnx/*", "*.gguf", *([] if trust_code else ["*.py"])])
    if protocol == "genai" and (folder / "openvino_language_model.xml").exists():
        return GenAI(name, folder)
    return Optimum(name, folder, trust_code)
