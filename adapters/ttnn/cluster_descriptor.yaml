# One Blackhole P150, with 12 by 10 cores. The masks name the parts that are fused off.
arch: {0: blackhole}
chips: {}
chip_unique_ids: {0: 1}
chips_with_mmio: [{0: 0}]
ethernet_connections: []
io_device_type: PCIe
harvesting:
  0: {noc_translation: true, harvest_mask: 192, dram_harvesting_mask: 0, eth_harvesting_mask: 288, pcie_harvesting_mask: 2}
boards: [[{board_id: 0x40000000000}, {board_type: p150}, {chips: [0]}]]
