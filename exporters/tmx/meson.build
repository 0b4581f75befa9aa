tmx_exporter_sources = files(
  'tmx-cells.c',
  'tmx-extras.c',
  'tmx-objects.c',
  'tmx-target.c',
  'tmx-tilesets.c',
  'tmx-values.c',
)
