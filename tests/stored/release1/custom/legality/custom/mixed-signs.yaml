schema: tilecert-legality/1
group: legality/custom/mixed-signs
count: 1
function: 0
queries: {}
legal: []
rejected:
- {reason: type-pair, fault: TileLegality, left: [S8], right: [U8], shared: [0]}
