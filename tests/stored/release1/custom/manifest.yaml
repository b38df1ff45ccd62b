schema: tilecert-manifest/1
tier: custom
seed: 0
count: 21
digest: f525d648d635cf2a85bbf139bbf1c514917d7ca0ce722e523ea50af1ad4ccd2f
suites:
  legality:
    revision: PTO ISA 0.58.4
    count: 4
    coverage: {}
    groups:
      legality/custom/legal: {count: 1, digest: 5921ed1d8282a0e45bbbd196e4881fdc, arrays: false}
      legality/custom/mixed-signs: {count: 1, digest: fdd4c0b0eef4e1b5a2223255310439b9, arrays: false}
      legality/custom/no-function: {count: 1, digest: afd2c66cf1e1a4be50b283b44590db89, arrays: false}
      legality/custom/no-type: {count: 1, digest: 19613a4c7221856f8e98e411a01c3713, arrays: false}
  matmul:
    revision: PTO ISA 0.58.4
    count: 14
    coverage: {}
    groups:
      matmul/custom/c-first: {count: 1, digest: b08709224173d4b2112af413407a8250, arrays: true}
      matmul/custom/from-file: {count: 1, digest: ac24cc9439443dfedc1c093a51b89d1b, arrays: true}
      matmul/custom/signed: {count: 1, digest: eac858176df0b52023e9d6bb21d378a4, arrays: true}
      matmul/custom/signed-full: {count: 1, digest: 0e6d406782094e63499da993ea520bd8, arrays: true}
      matmul/custom/biased: {count: 1, digest: 48772691b4a552c3e0aabf18184d6b00, arrays: true}
      matmul/custom/scaled-c: {count: 1, digest: 968082f3b72d4de873af1d81a6a902be, arrays: true}
      matmul/custom/least-scale: {count: 1, digest: 8f01400b8add66537004a0d83bc761a0, arrays: true}
      matmul/custom/open-point: {count: 1, digest: 2bc97f1b040068810f87a4838b9bd127, arrays: true}
      matmul/custom/plain-mx: {count: 1, digest: a3a2b2fb1e72048c8345d3c47bd00432, arrays: true}
      matmul/custom/nan-code: {count: 1, digest: 364a4b4d0dc94932206a597e4477f1e6, arrays: true}
      matmul/custom/shared-b: {count: 1, digest: 21c775491416816f776f3ae8627dbae9, arrays: true}
      matmul/custom/shared-ab: {count: 1, digest: f4174c8550e10c59df480eba32be14a7, arrays: true}
      matmul/custom/two-row-gemv: {count: 1, digest: 19420d153678e1417ff58824359b69d1, arrays: true}
      matmul/custom/small-d: {count: 1, digest: f83068798d1c628c8c50b2d313058450, arrays: true}
  tensix:
    revision: Foundry matmul reader contract on Blackhole; tile bytes of ttnn 0.81.1
    count: 3
    coverage: {}
    groups:
      tensix/custom/plain: {count: 1, digest: 23a2f4ee529c218106825c231d9458f5, arrays: true}
      tensix/custom/placed: {count: 1, digest: a8ac31d71049a1a476f489bd26f1c8d1, arrays: true}
      tensix/custom/refused: {count: 1, digest: 4d08fdf49f0726996a1ad1c43dd38679, arrays: true}
