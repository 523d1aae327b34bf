"""The networks, in PyTorch: tensors in, tensors out. Only `weights` and `contract` import without it."""
