"""One Tensix core running the tiled matmul: host, reader, compute and writer."""
