schema: tilecert-gemm/1
group: gemm/plain/E1M2X2-E1M2X2/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [1, 97, 1091], tag: exact, digest: cf60f6698bdfb1efd699814ac19d050d}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [1, 96, 2048], tag: exact, digest: 3591d73e0687655d3045e382ea1166fa}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [1, 32, 1024], tag: exact, digest: 36ab9a6a9682c0180f89c2c41cbea561}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [1, 4133, 35], tag: exact, digest: e224e61edfeca2d28ffaf1564cdf51cf}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [1, 1, 1056], tag: exact, digest: 6c4cb3833e851538c03257d479c566ab}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [67, 1, 1091], tag: exact, digest: 8938cfb2275f84c59de1b4a0a913c59e}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [131, 3, 301], tag: exact, digest: 5b0239a49c2122c60b72c658d757e0c2}
- {function: TMATMUL, types: [E1M2X2, E1M2X2], shape: [283, 7, 96], tag: exact, digest: 4a28907cf0a602e8e367d16cbd451378}
- {function: TGEMV, types: [E1M2X2, E1M2X2], shape: [1, 97, 1091], tag: exact, digest: 7466d4bd464ada605d680a24f6c750a4}
