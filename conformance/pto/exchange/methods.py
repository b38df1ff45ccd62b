"""The kinds of question that PTO's suites share."""

from ...suite.method import Method
from ..spec.messages import DecodeQuery, Operation, Request
from . import export, wire

EXECUTE = Method(Request.method, wire.EXECUTE, export.INSTRUCTION, by_revision=True)
DECODE = Method(DecodeQuery.method, wire.DECODE, optional=True)
MATMUL = Method(Operation.method, wire.MATMUL)
