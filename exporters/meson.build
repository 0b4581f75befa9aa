# The players' assembly learns the offsets of C's structures from their compilers.
list_offsets = find_program(meson.project_source_root() / 'build-aux/list-offsets')
list_offsets_arguments = ['-I' + meson.project_source_root(), '-MD', '-MF', '@DEPFILE@', '-MT', '@OUTPUT@', '@INPUT@']

# Each machine's stock players, from the smallest, with their features from core/engine/pack/features.h.
# The machine's gresource.xml names them too.
game_features = 'BL_PLAIN_FEATURES|BL_FEATURE_RULES|BL_FEATURE_LEVEL_MEMORY|BL_FEATURE_SOUND'
ocs_features = 'BL_FEATURE_LINE_SCROLL|BL_FEATURE_SPRITES|BL_FEATURE_SPRITE_BACKDROP|BL_FEATURE_COLOUR_RELOADS|BL_FEATURE_HALF_BRITE'
stock_players = {
  'AMIGA': [
    ['amiga-plain-player.elf', 'BL_PLAIN_FEATURES'],
    ['amiga-plain-sprite-player.elf', 'BL_PLAIN_FEATURES|BL_FEATURE_SPRITES'],
    ['amiga-plain-ocs-player.elf', 'BL_PLAIN_FEATURES|' + ocs_features],
    ['amiga-game-player.elf', game_features],
    ['amiga-game-sprite-player.elf', game_features + '|BL_FEATURE_SPRITES'],
    ['amiga-game-ocs-player.elf', game_features + '|' + ocs_features],
    ['amiga-player.elf', ''],
  ],
  'DOS': [
    ['PLAIN.EXE', 'BL_PLAIN_FEATURES'],
    ['GAME.EXE', game_features],
    ['PLAY.EXE', ''],
  ],
}

# An empty string stands for all features.
stock_player_flags = {}
stock_player_table = configuration_data()
foreach machine, players : stock_players
  flags = {}
  rows = []
  foreach player : players
    flags += {player[0]: player[1] == '' ? [] : ['-DBL_FEATURES=(@0@)'.format(player[1])]}
    rows += '{ "@0@", @1@ }'.format(player[0], player[1] == '' ? 'BL_ALL_FEATURES' : player[1])
  endforeach
  stock_player_flags += {machine: flags}
  stock_player_table.set('BL_@0@_STOCK_PLAYERS'.format(machine), ', '.join(rows))
endforeach
configure_file(output: 'stock-player-table.h', configuration: stock_player_table)

subdir('amiga')
subdir('budget')
subdir('dos')
subdir('web')
subdir('kit')
subdir('raw')
subdir('tmx')

exporters_sources = files(
  'depfile.c',
  'emulator.c',
  'export-record.c',
  'export-writer.c',
  'export.c',
  'game-icon.c',
  'game-name.c',
  'option.c',
  'output.c',
  'preferences.c',
  'stock-players.c',
  'targets.c',
) + budget_sources

exporters_dependencies = [bake, formats]
exporters = declare_dependency(
  link_with: static_library(
    'exporters',
    exporters_sources + amiga_exporter_sources + dos_exporter_sources + raw_exporter_sources + kit_exporter_sources
    + tmx_exporter_sources + web_exporter_sources,
    dependencies: exporters_dependencies,
    include_directories: root_include,
  ),
  dependencies: exporters_dependencies,
)
