// A dot-product unit. On each clock it adds four products of signed bytes to a 32-bit sum, which wraps.
module dot_s8 (
    input             clock,
    input             load,    // take `addend` as the sum, in place of adding
    input      [31:0] addend,
    input      [3:0]  lanes,   // which bytes of `a` and `b` count
    input      [31:0] a,
    input      [31:0] b,
    output reg [31:0] sum
);
  function [31:0] widened(input [7:0] element);
    widened = {{24{element[7]}}, element};
  endfunction

  function [31:0] product(input counts, input [7:0] left, input [7:0] right);
    product = counts ? widened(left) * widened(right) : 32'd0;
  endfunction

  always @(posedge clock)
    if (load) sum <= addend;
    else
      sum <= sum + product(lanes[0], a[7:0], b[7:0]) + product(lanes[1], a[15:8], b[15:8])
                 + product(lanes[2], a[23:16], b[23:16]) + product(lanes[3], a[31:24], b[31:24]);
endmodule
