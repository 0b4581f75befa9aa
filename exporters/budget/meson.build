budget_sources = files(
  'amiga-work.c',
  'costs.c',
  'dry-run.c',
  'frame-time.c',
  'hot-spots.c',
  'invisible-hazards.c',
  'nearby.c',
  'prices.c',
  'reachable-places.c',
  'report.c',
  'vga-work.c',
  'worst-frame.c',
)
