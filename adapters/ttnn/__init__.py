"""The `ttnn` backend: takes the launch of a ttnn call, with no card, and runs it on the Tensix host."""
