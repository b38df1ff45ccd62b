"""The kinds of question that PTO's suites share."""

from ..method import Method
from . import export, wire
from .messages import DecodeQuery, Operation, Request

EXECUTE = Method(Request.method, wire.EXECUTE, export.INSTRUCTION, by_revision=True)
DECODE = Method(DecodeQuery.method, wire.DECODE, optional=True)
MATMUL = Method(Operation.method, wire.MATMUL)
