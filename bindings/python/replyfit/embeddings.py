"""An embedding model in this process, on ONNX Runtime. It needs the `embeddings` extra."""

import importlib
import os
from collections.abc import Callable, Sequence
from typing import Any

from ._embed import InProcess
from ._error import ReplyfitError

__all__ = ["local_embedder"]

_MAX_TOKENS = 128


def _need(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError as error:
        message = f"{name} cannot be imported ({error}): install replyfit's `embeddings` extra"
        raise ReplyfitError("model_unavailable", message) from error


def _from_folder(folder: str, name: str) -> str:
    if not os.path.isdir(folder):
        raise ReplyfitError("model_unavailable", f"there is no folder {folder}")
    if not os.path.isfile(path := os.path.join(folder, name)):
        raise ReplyfitError("model_unavailable", f"the folder {folder} lacks {name}")
    return path


def _from_hub(model: str, name: str) -> str:
    hub = _need("huggingface_hub")
    try:
        # A download would first ask the hub for a newer file, and wait if it cannot be reached.
        cached = hub.try_to_load_from_cache(model, name)
        return cached if isinstance(cached, str) else str(hub.hf_hub_download(model, name))
    except Exception as error:
        # The hub's own message is the same for a refusal as for no network.
        cause = error.__cause__ if isinstance(error, FileNotFoundError) else None
        message = f"{name} of {model} cannot be downloaded: {cause or error}"
        raise ReplyfitError("model_unavailable", message) from error


def _find(model: str | os.PathLike[str], name: str) -> str:
    if isinstance(model, str) and not (model.startswith(".") or os.path.isabs(model)):
        return _from_folder(model, name) if os.path.isdir(model) else _from_hub(model, name)
    return _from_folder(os.fspath(model), name)


def _tokenizer(tokenizers: Any, path: str) -> Any:
    tokenizer = tokenizers.Tokenizer.from_file(path)
    if not hasattr(tokenizer, "compile"):  # before tokenizers 1.0
        tokenizer.no_padding()
        tokenizer.enable_truncation(_MAX_TOKENS)
        return tokenizer
    tokenizer.padding = None
    tokenizer.truncation = tokenizers.Truncation(_MAX_TOKENS)
    return tokenizer.compile()


def _session(onnxruntime: Any, path: str) -> Any:
    options = onnxruntime.SessionOptions()
    # More threads would save about a millisecond, and spin on the host's cores between texts.
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def local_embedder(
    model: str | os.PathLike[str] = "Xenova/all-MiniLM-L6-v2",
    *,
    file: str = "onnx/model_quantized.onnx",
) -> Callable[[Sequence[str]], list[Sequence[float]]]:
    """Loads a mean-pooled model now, so that no turn waits for it, and gives its `embed` function.

    `model` is a name on the Hugging Face hub, or a folder. It holds tokenizer.json and `file`.
    Raises ReplyfitError if the model cannot be had. Threads may share the function.
    """
    onnxruntime, tokenizers, numpy = map(_need, ("onnxruntime", "tokenizers", "numpy"))
    tokenizer_path, model_path = _find(model, "tokenizer.json"), _find(model, file)
    zeros, ones = (numpy.full((1, _MAX_TOKENS), value, numpy.int64) for value in (0, 1))

    def vector(text: str) -> Any:
        ids = numpy.array([tokenizer.encode(text).ids], numpy.int64)
        count = ids.size
        inputs = {"input_ids": ids, "attention_mask": ones[:, :count]}
        if has_types:
            inputs["token_type_ids"] = zeros[:, :count]
        return session.run(None, inputs)[0][0].sum(0) / count

    try:
        tokenizer = _tokenizer(tokenizers, tokenizer_path)
        session = _session(onnxruntime, model_path)
        has_types = any(given.name == "token_type_ids" for given in session.get_inputs())
        vector("ready")  # the first run is the slowest, and shows that the model fits
    except Exception as error:
        raise ReplyfitError("model_unavailable", f"{model} cannot be loaded: {error}") from error
    return InProcess(vector)
