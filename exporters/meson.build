# The players' assembly learns the offsets of C's structures from their compilers.
list_offsets = find_program(meson.project_source_root() / 'build-aux/list-offsets')
list_offsets_arguments = ['-I' + meson.project_source_root(), '-MD', '-MF', '@DEPFILE@', '-MT', '@OUTPUT@', '@INPUT@']

# Each player is built twice. core/engine/pack/features.h says what the plain one lacks.
plain_player_flags = ['-DBL_FEATURES=BL_PLAIN_FEATURES']

subdir('amiga')
subdir('budget')
subdir('dos')
subdir('kit')
subdir('raw')
subdir('tmx')

exporters_sources = files(
  'depfile.c',
  'emulator.c',
  'export-record.c',
  'export-writer.c',
  'export.c',
  'option.c',
  'output.c',
  'preferences.c',
  'targets.c',
) + budget_sources

exporters_dependencies = [bake, formats]
exporters = declare_dependency(
  link_with: static_library(
    'exporters',
    exporters_sources + amiga_exporter_sources + dos_exporter_sources + raw_exporter_sources + kit_exporter_sources
    + tmx_exporter_sources,
    dependencies: exporters_dependencies,
    include_directories: root_include,
  ),
  dependencies: exporters_dependencies,
)
