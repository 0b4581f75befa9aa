budget_sources = files(
  'amiga-work.c',
  'costs.c',
  'dry-run.c',
  'hot-spots.c',
  'nearby.c',
  'prices.c',
  'reachable-places.c',
  'report.c',
  'stopwatch.c',
  'unseen-hazards.c',
  'vga-work.c',
  'worst-frame.c',
)
