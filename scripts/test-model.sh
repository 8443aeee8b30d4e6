#!/usr/bin/env bash
# Runs replies that the rules leave unsure through a real model, served on loopback by Ollama.
#
#   scripts/test-model.sh [DATA_FOLDER] [--count N]
#
# The first run installs Ollama and the Hugging Face client with micromamba and downloads the
# model, all into $XDG_CACHE_HOME/replyfit.
#
#   MODEL          an instruct model on Hugging Face that uses ChatML (SmolLM2, Qwen2.5)
#   MODEL_THREADS  1 by default
#   REPLYFIT_BIN   build/replyfit by default
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/replyfit
tools=$cache/ollama-0.24.0
model=${MODEL:-HuggingFaceTB/SmolLM2-135M-Instruct}
weights=$cache/weights/$model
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

if [[ ! -x $tools/bin/ollama || ! -x $tools/bin/hf ]]; then
  command -v micromamba >/dev/null || die "micromamba is needed, to install Ollama"
  echo "Installing Ollama into $tools"
  micromamba create -y -q -p "$tools" -c conda-forge 'ollama=0.24.0=cpu*' huggingface_hub
fi
if [[ ! -f $weights/complete ]]; then
  echo "Downloading $model"
  "$tools/bin/hf" download "$model" --local-dir "$weights" \
    config.json model.safetensors tokenizer.json tokenizer_config.json >/dev/null
  touch "$weights/complete"
fi
cat >"$weights/Modelfile" <<EOF
FROM .
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_thread ${MODEL_THREADS:-1}
PARAMETER num_predict 128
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
"${ollama[@]}" create classifier -f "$weights/Modelfile" >"$log.create" 2>&1 ||
  die "Ollama could not load $model: see $log and $log.create"

echo "Model: $model"
python3 "$root/tests/providers/real_model.py" "$data" --replyfit "$replyfit" \
  --model openai:classifier --base-url "http://127.0.0.1:$port/v1" "$@"
