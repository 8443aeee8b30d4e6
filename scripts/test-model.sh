#!/usr/bin/env bash
# Runs replies that the rules leave unsure through a real embedding model, and then through a real
# classifier, both served on loopback by Ollama.
#
#   scripts/test-model.sh [DATA_FOLDER] [--count N]
#
# The first run installs Ollama and the Hugging Face client with micromamba and downloads the
# models, all into $XDG_CACHE_HOME/replyfit.
#
#   MODEL            an instruct model on Hugging Face that uses ChatML (SmolLM2, Qwen2.5)
#   EMBEDDING_MODEL  a BERT model there, in the layout of sentence-transformers
#   MODEL_THREADS    1 by default
#   REPLYFIT_BIN     build/replyfit by default
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/replyfit
tools=$cache/ollama-0.24.0
model=${MODEL:-HuggingFaceTB/SmolLM2-135M-Instruct}
embedder=${EMBEDDING_MODEL:-sentence-transformers/all-MiniLM-L6-v2}
replyfit=${REPLYFIT_BIN:-$root/build/replyfit}
data=$root/../shared/data/dev
if [[ $# -gt 0 && $1 != -* ]]; then
  data=$1
  shift
fi

die() {
  echo "test-model: $*" >&2
  exit 2
}

[[ -x $replyfit ]] || die "$replyfit does not exist: build it first"
compgen -G "$data/*.jsonl" >/dev/null || die "$data holds no .jsonl files: name a folder of cases"
# The embedding model gets the support menus, where they lie beside the folder.
menus=("$data"/../extended/paraphrase-*.jsonl)
[[ -f ${menus[0]} ]] || menus=("$data"/*.jsonl)

if [[ ! -x $tools/bin/ollama || ! -x $tools/bin/hf ]]; then
  command -v micromamba >/dev/null || die "micromamba is needed, to install Ollama"
  echo "Installing Ollama into $tools"
  micromamba create -y -q -p "$tools" -c conda-forge 'ollama=0.24.0=cpu*' huggingface_hub
fi

# download MODEL [FILE]...
# One file at a time: for several, hf lists the repository, which not every mirror can.
download() {
  local weights=$cache/weights/$1 file
  [[ -f $weights/complete ]] && return
  echo "Downloading $1"
  for file in config.json model.safetensors tokenizer.json tokenizer_config.json "${@:2}"; do
    "$tools/bin/hf" download "$1" "$file" --local-dir "$weights" >/dev/null
  done
  touch "$weights/complete"
}
download "$embedder" special_tokens_map.json modules.json 1_Pooling/config.json
download "$model"

# ollama create loses subfolders, so the pooling settings move up into config.json.
if [[ -d $cache/weights/$embedder/1_Pooling ]]; then
  (cd "$cache/weights/$embedder" && python3 - && rm -r 1_Pooling) <<'EOF'
import json
from pathlib import Path

config, pooling, modules = map(Path, ["config.json", "1_Pooling/config.json", "modules.json"])
config.write_text(json.dumps(json.loads(pooling.read_text()) | json.loads(config.read_text())))
modules.write_text(modules.read_text().replace('"1_Pooling"', '"."'))
EOF
fi
cat >"$cache/weights/$embedder/Modelfile" <<EOF
FROM .
PARAMETER num_thread ${MODEL_THREADS:-1}
EOF
# No verdict fits in num_predict, so none is valid unless Ollama obeys the request's own limit.
cat >"$cache/weights/$model/Modelfile" <<EOF
FROM .
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_thread ${MODEL_THREADS:-1}
PARAMETER num_predict 4
PARAMETER repeat_penalty 1
PARAMETER top_k 1
EOF

port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
mkdir -p "$cache/home"
ollama=(env HOME="$cache/home" OLLAMA_MODELS="$cache/home/models" OLLAMA_HOST="127.0.0.1:$port"
  OLLAMA_NO_CLOUD=1 "$tools/bin/ollama")
log=$cache/ollama.log
"${ollama[@]}" serve >"$log" 2>&1 &
server=$!
trap 'kill "$server" 2>/dev/null && wait "$server" || true' EXIT
for _ in $(seq 100); do
  "${ollama[@]}" list >/dev/null 2>&1 && break
  sleep 0.3
done

# create NAME MODEL
create() {
  "${ollama[@]}" create "$1" -f "$cache/weights/$2/Modelfile" >"$log.create" 2>&1 ||
    die "Ollama could not load $2: see $log and $log.create"
}
create embedder "$embedder"
create classifier "$model"

echo "Embedding model: $embedder"
python3 "$root/tests/providers/real_embeddings.py" "${menus[@]}" --replyfit "$replyfit" \
  --model embedder --base-url "http://127.0.0.1:$port/v1"
echo
echo "Classifier: $model"
python3 "$root/tests/providers/real_model.py" "$data" --replyfit "$replyfit" \
  --model openai:classifier --base-url "http://127.0.0.1:$port/v1" "$@"
