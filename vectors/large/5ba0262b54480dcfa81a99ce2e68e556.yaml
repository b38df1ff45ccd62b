schema: tilecert-gemm/1
group: gemm/plain/E5M2-E5M2/largest
count: 2
seed: 0
cases:
- {function: TMATMUL, types: [E5M2, E5M2], shape: [787, 1031, 1091], tag: exact, digest: d77c4f16eebeffe4cfc65198cbe15d74}
- {function: TMATMUL, types: [E5M2, E5M2], shape: [181, 4133, 523], tag: exact, digest: 921a9323eb2ee62242a27401ac672246}
