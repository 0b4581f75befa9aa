subdir('player')

# The exporter asks for this resource by name, so a static library cannot drop it.
amiga_resources = gnome.compile_resources(
  'amiga-resources',
  'amiga.gresource.xml',
  c_name: 'bl_amiga',
  source_dir: meson.current_build_dir() / 'player',
  dependencies: [amiga_boot_block] + amiga_players,
)

# Plain C, which the kit carries.
amiga_writer_sources = files('adf-writer.c', 'boot-disk.c', 'hunk-writer.c')

amiga_exporter_sources = amiga_resources + amiga_writer_sources + files(
  'adf-target.c',
  'archive.c',
  'fs-uae.c',
  'game-files.c',
  'hunk-target.c',
  'release-name.c',
  'workbench-icon.c',
)
