subdir('player')

dos_resources = gnome.compile_resources(
  'dos-resources',
  'dos.gresource.xml',
  c_name: 'bl_dos',
  source_dir: meson.current_build_dir() / 'player',
  dependencies: dos_players,
)

dos_exporter_sources = dos_resources + files(
  'block-compiler.c',
  'border.c',
  'dos-target.c',
  'dosbox.c',
  'level-writer.c',
  'program-name.c',
  'stale-files.c',
)
