schema: tilecert-gemm/1
group: gemm/plain/U8-U8/thin
count: 9
seed: 0
cases:
- {function: TMATMUL, types: [U8, U8], shape: [1, 97, 1091], tag: exact, digest: 4439ca9a57279a619486ac44b5822ae3}
- {function: TMATMUL, types: [U8, U8], shape: [1, 96, 2048], tag: exact, digest: 4836481e88f77e2e21dda4c7aa0322c3}
- {function: TMATMUL, types: [U8, U8], shape: [1, 32, 1024], tag: exact, digest: 8e8c3390c68ef574cf2503966304df2b}
- {function: TMATMUL, types: [U8, U8], shape: [1, 4133, 35], tag: exact, digest: ba21b546230050c290cbc1e66b120ae2}
- {function: TMATMUL, types: [U8, U8], shape: [1, 1, 1056], tag: exact, digest: 491eab064f835a875d7b3f02c1d10d93}
- {function: TMATMUL, types: [U8, U8], shape: [67, 1, 1091], tag: exact, digest: eb228e577a022d5d61ad264d225989c6}
- {function: TMATMUL, types: [U8, U8], shape: [131, 3, 301], tag: exact, digest: f7978619de653278190fcf3203ed5de9}
- {function: TMATMUL, types: [U8, U8], shape: [283, 7, 96], tag: exact, digest: 825a4bfd9bcbdad77af2fd96a19a36d9}
- {function: TGEMV, types: [U8, U8], shape: [1, 97, 1091], tag: exact, digest: 3f6ef393c6210489d8c549e857ae1429}
