schema: tilecert-legality/1
group: legality/custom/no-type
count: 1
function: 0
queries: {}
legal: []
rejected:
- {reason: reserved-left-type, fault: IllegalInstruction, left: [code15], right: [FP16], shared: [0]}
