"""The Tensix core as its documentation has it: messages, tiles and the matrix unit."""
