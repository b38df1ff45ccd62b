schema: tilecert-postprocess/1
group: postprocess/maxima/winners
count: 28
arrays_digest: 01c97bf5039ddeeb4e6ccd0930fe122b
cases:
- {id: winner/NoQuant.row/f2.FP16-FP16.s0/m32n32k16}
- {id: winner/NoQuant.row.g1/f2.FP16-FP16.s0/m32n32k16}
- {id: winner/NoQuant.g2/f2.FP16-FP16.s0/m32n32k16}
- {id: winner/NoQuant.row/f2.S8-S8.s0/m32n32k16}
- {id: winner/NoQuant.row.g1/f2.S8-S8.s0/m32n32k16}
- {id: winner/NoQuant.g2/f2.S8-S8.s0/m32n32k16}
- {id: winner/NoQuant.row/f2.U8-U8.s0/m32n32k16}
- {id: winner/NoQuant.row.g1/f2.U8-U8.s0/m32n32k16}
- {id: winner/NoQuant.g2/f2.U8-U8.s0/m32n32k16}
- {id: winner.0/NoQuant.row.g3/f2.FP16-FP16.s0/m32n64k16}
- {id: winner.0/NoQuant.row.g4/f2.S8-S8.s0/m32n96k16}
- {id: winner.32/NoQuant.row.g4/f2.U8-U8.s0/m32n96k16}
- {id: winner.0/NoQuant.row.g5/f2.FP16-FP16.s0/m32n128k16}
- {id: winner.32/NoQuant.row.g5/f2.U8-U8.s0/m32n128k16}
- {id: winner.0/NoQuant.row.g6/f2.U8-U8.s0/m32n160k16}
- {id: winner.32/NoQuant.row.g6/f2.FP16-FP16.s0/m32n160k16}
- {id: winner.64/NoQuant.row.g6/f2.U8-U8.s0/m32n160k16}
- {id: winner.0/NoQuant.row.g7/f2.FP16-FP16.s0/m32n192k16}
- {id: winner.32/NoQuant.row.g7/f2.U8-U8.s0/m32n192k16}
- {id: winner.64/NoQuant.row.g7/f2.U8-U8.s0/m32n192k16}
- {id: winner.0/NoQuant.row.g8/f2.S8-S8.s0/m32n224k16}
- {id: winner.32/NoQuant.row.g8/f2.S8-S8.s0/m32n224k16}
- {id: winner.64/NoQuant.row.g8/f2.FP16-FP16.s0/m32n224k16}
- {id: winner.96/NoQuant.row.g8/f2.U8-U8.s0/m32n224k16}
- {id: winner.0/NoQuant.row.g9/f2.U8-U8.s0/m32n256k16}
- {id: winner.32/NoQuant.row.g9/f2.FP16-FP16.s0/m32n256k16}
- {id: winner.64/NoQuant.row.g9/f2.FP16-FP16.s0/m32n256k16}
- {id: winner.96/NoQuant.row.g9/f2.S8-S8.s0/m32n256k16}
