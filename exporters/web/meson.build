subdir('player')

web_resources = gnome.compile_resources(
  'web-resources',
  'web.gresource.xml',
  c_name: 'bl_web',
  source_dir: [meson.current_build_dir() / 'player', 'player'],
  dependencies: web_module,
)

web_exporter_sources = web_resources + files('browser.c', 'game-file-writer.c', 'web-files.c', 'web-target.c')
