schema: tilecert-gemm/1
group: gemm/mx/codes/E1M2X2
count: 26
seed: 0
cases:
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [9, 16, 16], tag: every-code-of-a, digest: 6a11caa185cd0b7e167849c657c69b22}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [32, 9, 288], tag: every-scale-of-a, digest: 90c00e01fca934599aad2ffa8da67d2c}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [16, 9, 16], tag: every-code-of-b, digest: d746eae2d99fceca4122f9a9f58ac5d6}
- {function: TMATMUL_MX, types: [E1M2X2, E1M2X2], shape: [9, 32, 288], tag: every-scale-of-b, digest: 36fc2621f627f195463a5b1a4626f4cc}
- {function: TMATMUL_MX, types: [E1M2X2, FP16], shape: [9, 16, 16], tag: every-code-of-a, digest: 37eae0277b3315c1e3e51227ff04c828}
- {function: TMATMUL_MX, types: [E1M2X2, FP16], shape: [32, 9, 288], tag: every-scale-of-a, digest: 0cd6a39facc81abc9f5528d6bb213f62}
- {function: TMATMUL_MX, types: [E1M2X2, FP16], shape: [16, 6016, 16], tag: every-code-of-b, digest: 7a7010534db5d6db47a1abce970377bb}
- {function: TMATMUL_MX, types: [E1M2X2, BF16], shape: [9, 16, 16], tag: every-code-of-a, digest: 37dc8d6539f8859d7baf43a29c349fb1}
- {function: TMATMUL_MX, types: [E1M2X2, BF16], shape: [32, 9, 288], tag: every-scale-of-a, digest: 2814552a103fa620d1802c047c7daafc}
- {function: TMATMUL_MX, types: [E1M2X2, BF16], shape: [16, 4336, 16], tag: every-code-of-b, digest: 5becb8f3ce35eada49eb5928ad178440}
- {function: TMATMUL_MX, types: [E1M2X2, E4M3], shape: [9, 16, 16], tag: every-code-of-a, digest: e44b7394d8bdc9d285029ac85bce0af7}
- {function: TMATMUL_MX, types: [E1M2X2, E4M3], shape: [32, 9, 288], tag: every-scale-of-a, digest: f1663187ffb45691403c93140bac66ac}
- {function: TMATMUL_MX, types: [E1M2X2, E4M3], shape: [16, 24, 16], tag: every-code-of-b, digest: 9d313ba3bdc34b1a893c9c7e8ac3014a}
- {function: TMATMUL_MX, types: [E1M2X2, E4M3], shape: [9, 32, 288], tag: every-scale-of-b, digest: caa01c34ef7c48d0a31bbdb325ad0a7e}
- {function: TMATMUL_MX, types: [E1M2X2, E5M2], shape: [9, 16, 16], tag: every-code-of-a, digest: af1d0eb11f50cde363152b17fee0e28e}
- {function: TMATMUL_MX, types: [E1M2X2, E5M2], shape: [32, 9, 288], tag: every-scale-of-a, digest: bd7a866d6971014a1726d206e7422811}
- {function: TMATMUL_MX, types: [E1M2X2, E5M2], shape: [16, 24, 16], tag: every-code-of-b, digest: 5f249b9e57b713923825230f2f54247c}
- {function: TMATMUL_MX, types: [E1M2X2, E5M2], shape: [9, 32, 288], tag: every-scale-of-b, digest: 36b87822f34ea4b0954000675260af05}
- {function: TMATMUL_MX, types: [E1M2X2, E2M1X2], shape: [9, 16, 16], tag: every-code-of-a, digest: 3a106059f7c18f826c8bb5acc5d4ccb1}
- {function: TMATMUL_MX, types: [E1M2X2, E2M1X2], shape: [32, 9, 288], tag: every-scale-of-a, digest: 7476cd4b345e380828fdc89ed693143a}
- {function: TMATMUL_MX, types: [E1M2X2, E2M1X2], shape: [16, 9, 16], tag: every-code-of-b, digest: 370572407560ffe77c77d982f28e379e}
- {function: TMATMUL_MX, types: [E1M2X2, E2M1X2], shape: [9, 32, 288], tag: every-scale-of-b, digest: e2142aa2505629818b181dddf3f8ef13}
- {function: TMATMUL_MX, types: [E1M2X2, HiF4X2], shape: [9, 16, 16], tag: every-code-of-a, digest: 1499e817a4ca165556c1b02d1d19893b}
- {function: TMATMUL_MX, types: [E1M2X2, HiF4X2], shape: [32, 9, 288], tag: every-scale-of-a, digest: 5b8c521239e3df213fec2aba88b695fe}
- {function: TMATMUL_MX, types: [E1M2X2, HiF4X2], shape: [16, 9, 16], tag: every-code-of-b, digest: bde22ac32ba605e0fffae2dda3de618b}
- {function: TMATMUL_MX, types: [E1M2X2, HiF4X2], shape: [9, 32, 576], tag: every-scale-of-b, digest: 235cd73bb5cfd9ce8559bfaaf063200c}
