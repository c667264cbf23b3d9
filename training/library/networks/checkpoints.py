"""Gives a student the weights of a Hugging Face checkpoint."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from torch import Tensor, nn
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer

from library.examples.rows import LABELS, Record
from library.networks.encoding import MAX_TOKENS, QUESTION_TOKENS, Encoding, PairEncoder
from library.networks.revisions import revision_of
from library.networks.student import Sizes, Student
from library.networks.vocabulary import slim_vocabulary
from library.packs.quantize import BLOCK

FAMILIES = ("bert", "roberta", "xlm-roberta", "camembert")
# The entailment class that each grade starts from, and a bias that shares `neutral` out.
HEAD_SEEDS = {
    "correct": ("entailment", 0.0),
    "partial": ("neutral", -0.7),
    "contradictory": ("contradiction", 0.0),
    "irrelevant": ("neutral", -0.7),
    "non-domain": ("neutral", -3.0),
}
# Scaled down, as an entailment model is far surer of itself than a grader should be.
SEED_SCALE = 0.5
# The kernels take a head's channels eight at a time.
HEAD_STEP, HEAD_MOST = 8, 128


@dataclass(frozen=True)
class Loaded:
    student: Student  # all but its head
    head: nn.Linear
    labels: Mapping[int, str]


def _check(checkpoint: str, config: Any) -> None:
    if config.model_type not in FAMILIES:
        supported = ", ".join(FAMILIES)
        raise SystemExit(f"{checkpoint} is a {config.model_type} model. Supported: {supported}.")
    head = config.hidden_size // config.num_attention_heads
    positions = getattr(config, "position_embedding_type", "absolute")
    faults = {
        f"the activation {config.hidden_act}": config.hidden_act != "gelu",
        f"{positions} positions": positions != "absolute",
        f"a width of {config.hidden_size}": config.hidden_size % BLOCK,
        f"an intermediate size of {config.intermediate_size}": config.intermediate_size % BLOCK,
        f"heads of {head} channels": head % HEAD_STEP or head > HEAD_MOST,
    }
    for fault in (it for it, found in faults.items() if found):
        raise SystemExit(f"{checkpoint} has {fault}, which the kernels do not support.")


def _tokenizer_of(checkpoint: str) -> Record:
    """The checkpoint's own file comes first: some name a tokenizer class that does not fit it."""
    revision = revision_of(checkpoint)
    try:
        folder = Path(checkpoint)
        own = folder / "tokenizer.json"
        path = (
            own
            if folder.is_dir()
            else Path(hf_hub_download(checkpoint, own.name, revision=revision))
        )
        found: Record = json.loads(path.read_text(encoding="utf-8"))
        found["model"].setdefault("type", "BPE" if "merges" in found["model"] else "WordPiece")
    except Exception:
        built = AutoTokenizer.from_pretrained(checkpoint, revision=revision)
        found = json.loads(built.backend_tokenizer.to_str())
    return found


def _copy_layers(student: Student, layers: Any) -> None:
    for layer, source in zip(student.layers, layers, strict=True):
        attention = source.attention.self
        parts = {
            "qkv": [attention.query, attention.key, attention.value],
            "out": [source.attention.output.dense],
            "attention_norm": [source.attention.output.LayerNorm],
            "expand": [source.intermediate.dense],
            "reduce": [source.output.dense],
            "output_norm": [source.output.LayerNorm],
        }
        layer.load_state_dict(
            {
                f"{name}.{kind}": torch.cat([getattr(it, kind) for it in modules])
                for name, modules in parts.items()
                for kind in ("weight", "bias")
            }
        )


@torch.no_grad()
def load_checkpoint(
    checkpoint: str, languages: Sequence[str], verbatim: bool = False, mark_shared: bool = False
) -> Loaded:
    """`verbatim` keeps the input that the checkpoint was trained on: no folding, no question.

    `mark_shared` adds token types for words that both texts hold. An encoder that never compared
    two texts learns to grade from fewer rows with them.
    """
    revision = revision_of(checkpoint)
    _check(checkpoint, AutoConfig.from_pretrained(checkpoint, revision=revision))
    source = AutoModelForSequenceClassification.from_pretrained(
        checkpoint, revision=revision, dtype=torch.float32
    )
    config, embeddings = source.config, source.base_model.embeddings
    bert = config.model_type == "bert"
    tokenizer = _tokenizer_of(checkpoint)
    vocabulary = slim_vocabulary(tokenizer, not verbatim, list(languages))
    special = {it["content"]: it["id"] for it in tokenizer["added_tokens"]}
    markers = ("<s>", "</s>") if "<s>" in special else ("[CLS]", "[SEP]")
    start, end = (vocabulary.kept.index(special[it]) for it in markers)
    question = 0 if verbatim else QUESTION_TOKENS
    encoding = Encoding(start, end, question, 2 if "<s>" in special else 1, verbatim)

    # RoBERTa counts positions from past its padding id.
    first = 0 if bert else config.pad_token_id + 1
    positions = embeddings.position_embeddings.weight[first:][:MAX_TOKENS]
    types = embeddings.token_type_embeddings.weight[:2]
    count = 4 if mark_shared else 2 if bert and len(types) == 2 else 0
    sizes = Sizes(
        len(vocabulary.kept),
        len(positions),
        config.hidden_size,
        config.num_hidden_layers,
        config.num_attention_heads,
        config.intermediate_size,
        config.layer_norm_eps,
        count,
    )
    encoder = PairEncoder(vocabulary.tokenizer_json, encoding, len(positions))
    student = Student(sizes, encoder, list(languages))
    student.words.weight.copy_(embeddings.word_embeddings.weight[vocabulary.kept])
    student.positions.weight.copy_(positions if count else positions + types[0])
    if student.types:
        student.types.weight.copy_(types.repeat(count // len(types), 1))
    student.embedding_norm.load_state_dict(embeddings.LayerNorm.state_dict())
    _copy_layers(student, source.base_model.encoder.layer)
    pooler = source.base_model.pooler.dense if bert else source.classifier.dense
    student.pooler.load_state_dict(pooler.state_dict())
    head = source.classifier if bert else source.classifier.out_proj
    return Loaded(student, head, config.id2label)


def seed_head(student: Student, weight: Tensor, bias: Tensor, labels: Mapping[int, str]) -> None:
    """From an entailment head. With any other, the student's stays random."""
    index = {name.lower(): i for i, name in labels.items()}
    if all(name in index for name, _ in HEAD_SEEDS.values()):
        rows = [index[HEAD_SEEDS[label][0]] for label in LABELS]
        shares = torch.tensor([HEAD_SEEDS[label][1] for label in LABELS])
        student.head.weight.data = weight[rows] * SEED_SCALE
        student.head.bias.data = bias[rows] * SEED_SCALE + shares


def student_to_train(
    checkpoint: str, languages: Sequence[str], mark_shared: bool = False
) -> Student:
    loaded = load_checkpoint(checkpoint, languages, mark_shared=mark_shared)
    seed_head(loaded.student, loaded.head.weight.data, loaded.head.bias.data, loaded.labels)
    return loaded.student
