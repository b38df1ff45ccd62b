"""The `torch` backend. Only these modules import torch."""
