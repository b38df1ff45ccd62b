// Runs every case of an export through dot_s8, and writes the results that `tilecert certify` judges.
// It takes what support.yaml and run.sh select: legal products of Local S8 tiles, in 32-bit hex words.
module bench;
  localparam CUBE_M16 = 1;
  localparam BIAS = 1, ACC = 2;  // bits 1:0 of the function
  localparam D = 3;              // tiles 0 to 2 are the Local stream

  reg clock = 0, load;
  reg [3:0] lanes;
  reg [31:0] addend, a, b;
  wire [31:0] sum;
  dot_s8 unit (.clock(clock), .load(load), .addend(addend), .lanes(lanes), .a(a), .b(b), .sum(sum));

  reg [31:0] memory[0:65535];  // the case's stimulus file
  reg [31:0] result[0:16383];

  reg [8*1024-1:0] folder, line, path;
  reg [8*16-1:0] keyword, name, form;
  integer index, fields, unused, version, word_bits;
  integer operation, m, n, k, bytes, tiles;
  integer layout[0:3], capacity[0:3], base[0:3];

  // Where element (row, column) of A, C or D lies in its tile, in elements. M is at most 32.
  function integer in_m(input integer tile, input integer bits, input integer row, input integer column);
    integer height, width;
    begin
      height = layout[tile] == CUBE_M16 ? 16 : 32;
      width = 1024 / bits / height;
      in_m = column / width * height * width + row * width + column % width;
    end
  endfunction

  // The same for B, in CUBE_N8: a cell is 16 rows by 8 columns of bytes, stored a column at a time.
  function integer in_n8(input integer row, input integer column);
    in_n8 = (column / 8 * ((k + 15) / 16) + row / 16) * 128 + column % 8 * 16 + row % 16;
  endfunction

  task tick;
    begin
      #1 clock = 1;
      #1 clock = 0;
    end
  endtask

  task run_case;
    integer tile_a, row, column, step, status;
    begin
      $sformat(path, "%0s/stimulus/%0s.hex", folder, name);
      $readmemh(path, memory, 0, bytes / 4 - 1);
      // D's padding stays x, which tilecert does not mind.
      for (step = 0; step < capacity[D] / 4; step = step + 1) result[step] = 32'bx;
      tile_a = operation % 4 == ACC;  // the stream is C, A, B, bias

      for (row = 0; row < m; row = row + 1)
        for (column = 0; column < n; column = column + 1) begin
          case (operation % 4)
            ACC: addend = memory[base[0] + in_m(0, 32, row, column)];
            BIAS: addend = memory[base[2] + column];  // integer sums may take it first
            default: addend = 0;
          endcase
          load = 1;
          tick;
          load = 0;
          // In every CUBE layout, four bytes along K share a word. Those past K are poison.
          for (step = 0; step < k; step = step + 4) begin
            a = memory[base[tile_a] + in_m(tile_a, 8, row, step) / 4];
            b = memory[base[tile_a + 1] + in_n8(step, column) / 4];
            lanes = k - step >= 4 ? 4'b1111 : (1 << k - step) - 1;
            tick;
          end
          result[in_m(D, 32, row, column)] = sum;
        end

      $sformat(path, "%0s/results/%0s.d0.hex", folder, name);
      $writememh(path, result, 0, capacity[D] / 4 - 1);
      $sformat(path, "%0s/results/%0s.txt", folder, name);
      status = $fopen(path, "w");
      $fdisplay(status, "fault 0");
      $fclose(status);
    end
  endtask

  task read_tile(input integer tile);
    integer its_layout, its_capacity, offset;
    begin
      fields = $sscanf(line, "%s %d %d %d %d %d %d %d %d", keyword, unused, unused, unused, unused, unused,
                       its_layout, its_capacity, offset);
      layout[tile] = its_layout;
      capacity[tile] = its_capacity;
      base[tile] = offset / 4;
    end
  endtask

  initial begin
    if (!$value$plusargs("export=%s", folder)) $fatal(1, "give the export's folder with +export=DIR");
    $sformat(path, "%0s/index.txt", folder);
    index = $fopen(path, "r");
    if (!index) $fatal(1, "cannot read %0s", path);
    while ($fgets(line, index))
      if ($sscanf(line, "%s", keyword) == 1)
        case (keyword)
          "tilecert-export":
            if ($sscanf(line, "%s %d", keyword, version) != 2 || version != 1)
              $fatal(1, "this bench reads version 1 of the index");
          "format":
            if ($sscanf(line, "%s %s %d", keyword, form, word_bits) != 3 || form != "hex" || word_bits != 32)
              $fatal(1, "this bench reads hex words of 32 bits");
          "pto": begin
            fields = $sscanf(line, "%s %s %d %d %d %d %d %d %d %d %d %d %d %d", keyword, name, operation,
                             unused, unused, m, n, k, unused, unused, unused, unused, unused, bytes);
            tiles = 0;
          end
          "local": begin
            read_tile(tiles);
            tiles = tiles + 1;
          end
          "d": read_tile(D);
          "end": run_case;
        endcase
    $finish;
  end
endmodule
