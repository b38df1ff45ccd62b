schema: tilecert-legality/1
group: legality/custom/no-function
count: 1
function: 3
queries: {}
legal: []
rejected:
- {reason: unassigned-function, fault: IllegalInstruction, left: [FP16], right: [FP16], shared: [0]}
