"""The commits of the starting checkpoints, so that a recipe meets the same weights in any year."""

from pathlib import Path

from huggingface_hub import snapshot_download

ENGLISH = "cross-encoder/nli-MiniLM2-L6-H768"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WORD_PIECES = "sentence-transformers/all-MiniLM-L6-v2"
LARGE = "cross-encoder/nli-deberta-v3-large"
LARGE_ROBERTA = "FacebookAI/roberta-large-mnli"
REVISIONS = {
    LARGE: "bab4bc7178836f731dcfd18c06ca9def0a137712",
    LARGE_ROBERTA: "2a8f12d27941090092df78e4ba6f0928eb5eac98",
    ENGLISH: "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
    MULTILINGUAL: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    WORD_PIECES: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
}


def revision_of(checkpoint: str) -> str:
    return REVISIONS.get(checkpoint, "main")


def folder_of(checkpoint: str) -> Path:
    """The checkpoint's own folder, or that of its download."""
    if Path(checkpoint).is_dir():
        return Path(checkpoint)
    files = ["config.json", "tokenizer.json", "model.safetensors"]
    revision = revision_of(checkpoint)
    return Path(snapshot_download(checkpoint, revision=revision, allow_patterns=files))
