"""The commits of the starting checkpoints, so that a recipe meets the same weights in any year."""

ENGLISH = "cross-encoder/nli-MiniLM2-L6-H768"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WORD_PIECES = "sentence-transformers/all-MiniLM-L6-v2"
REVISIONS = {
    ENGLISH: "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
    MULTILINGUAL: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    WORD_PIECES: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
}


def revision_of(checkpoint: str) -> str:
    return REVISIONS.get(checkpoint, "main")
