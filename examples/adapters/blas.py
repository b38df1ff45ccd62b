"""A first adapter: tilecert certify examples/adapters/blas.py:Blas --level portable"""

from tilecert.adapters import MatmulAdapter, Unsupported


class Blas(MatmulAdapter):
    def matmul(self, op):
        if op.function.name != "TMATMUL":
            raise Unsupported("plain products only")
        return op.a_values @ op.b_values
