"""Export the entailment model's graph without its weights. It needs the `embeddings` group."""

from io import BytesIO
from pathlib import Path
from typing import Any

import onnx
import torch
from transformers import AutoModelForSequenceClassification

BUILT = Path(__file__).parents[2] / "models/plainword_models/entailment.onnx"
# As in `plainword/deep/files.py`.
REPOSITORY = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"


class FromVectors(torch.nn.Module):  # type: ignore[misc]
    """The model less its look-up of word vectors, with its weights under their own names."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.deberta, self.pooler, self.classifier = model.deberta, model.pooler, model.classifier

    def forward(self, vectors: Any) -> Any:
        """The logits of entailment, neutrality and contradiction."""
        mask = torch.ones_like(vectors[:, :, 0], dtype=torch.long)
        return self.classifier(
            self.pooler(self.deberta(inputs_embeds=vectors, attention_mask=mask)[0])
        )


def exported() -> bytes:
    """Folding constants would rename the weights, and the hub's file would no longer fit."""
    model = AutoModelForSequenceClassification.from_pretrained(
        REPOSITORY, revision=REVISION, dtype=torch.float32
    )
    whole = BytesIO()
    torch.onnx.export(
        FromVectors(model).eval(), (torch.rand(1, 20, model.config.hidden_size),), whole,
        input_names=["vectors"], output_names=["logits"], dynamic_axes={"vectors": {1: "length"}},
        do_constant_folding=False, dynamo=False, opset_version=17,
    )  # fmt: skip
    graph = onnx.load_from_string(whole.getvalue())
    for tensor in graph.graph.initializer:
        onnx.external_data_helper.set_external_data(tensor, "weights", 0, len(tensor.raw_data))
        tensor.ClearField("raw_data")
    for node in graph.graph.node:
        # It holds the paths of the machine that exported it.
        node.ClearField("doc_string")
    return bytes(graph.SerializeToString())


if __name__ == "__main__":
    BUILT.write_bytes(exported())
