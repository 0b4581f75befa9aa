kit_tool_sources = files('linked-game.c', 'tool-files.c') + amiga_writer_sources
kit_host_sources = files('host/main.c', 'host/script-reader.c', 'host/storage.c', 'host/window.c', 'tool-files.c')

# The kit gets the players' own lists of files and flags, so it cannot come to differ from them.
kit_resources = custom_target(
  output: 'kit-resources.c',
  depfile: 'kit-resources.d',
  command: [
    find_program(meson.project_source_root() / 'build-aux/embed-kit'),
    find_program('glib-compile-resources'), meson.project_source_root(), '@OUTPUT@', '@DEPFILE@',
    'files:HOOK_SOURCES', files('player/actors.c', 'player/cells.c', 'player/kit-world.c', 'player/level.c', 'player/sound.c'),
    files('player/format.c', 'player/log.c', 'player/rules.c', 'player/text.c'),
    'files:OUTER_HOOK_SOURCES', files('player/actor-data.c', 'player/actor-types.c', 'player/bodies.c'),
    files('player/objects.c', 'player/owners.c', 'player/properties.c'),
    'files:LIBRARY_SOURCES', files('player/library/floats.c', 'player/library/integers.c', 'player/library/string.c'),
    'files:AMIGA_LIBRARY_SOURCES', files('player/library/odd-words.S', 'player/library/zero-divisor.S'),
    'files:AMIGA_CRASH_SOURCES', amiga_crash_sources,
    'files:AMIGA_SOURCES', amiga_program_sources, files('../amiga/player/kit/log.c'), files('player/remainder.S'),
    'made:OFFSETS', m68k_offsets, x86_offsets,
    'files:BOOT_SOURCE', amiga_boot_source,
    'flags:BOOT_FLAGS', amiga_boot_flags,
    'files:AMIGA_LAYOUT', amiga_layout,
    'flags:AMIGA_FLAGS', m68k_flags,
    'flags:AMIGA_LINK_FLAGS', m68k_link_flags,
    'flags:AMIGA_PROGRAM_FLAGS', amiga_program_flags,
    'files:DOS_SYSTEM_SOURCES', dos_system_sources, files('../dos/player/kit/log.c'),
    'files:DOS_ENGINE_SOURCES', engine_game_sources,
    'files:DOS_LINKER', dos_linker,
    'files:DOS_FAR_CALL', dos_far_call,
    'files:DOS_LAYOUT', dos_layout,
    'flags:DOS_FLAGS', x86_flags,
    'flags:DOS_ENGINE_FLAGS', x86_engine_flags,
    'flags:DOS_LINK_FLAGS', x86_link_flags,
    'files:SOFT_SOURCES', engine_host_sources,
    'files:HOST_SOURCES', kit_host_sources, files('host/embedded-files.S'),
    'flags:HOST_FLAGS', ['-g', '-fno-strict-aliasing', '-fsigned-char'], player_warnings,
    'files:WEB_SOURCES', web_module_sources, web_kit_sources,
    'flags:WEB_FLAGS', wasm_flags,
    'flags:WEB_LINK_FLAGS', wasm_link_flags,
    'files:DISK_TOOL_SOURCES', files('make-disk.c'), kit_tool_sources,
    'files:PROGRAM_TOOL_SOURCES', files('make-program.c'), kit_tool_sources,
    'files:EMULATOR_SCRIPT', files('run-emulator.sh'),
    'files:SPLIT_TOOL_SOURCES', files('split-words.c'),
    'files:OTHER_FILES', files('../../LICENSES/MIT-0.txt', 'kit.mk', 'player/blitloom.h', 'player/game.c', 'soft.mk', 'user.mk'),
  ],
)

kit_exporter_sources = [kit_resources] + files('names-header.c', 'kit-target.c', 'release-files.c')
kit_exporter_sources += files('tables/cell-runs.c', 'tables/owner-names.c', 'tables/owner-tables.c', 'tables/property-sets.c', 'tables/table-source.c')

# Only a kit runs these. Here they get the warnings and the lint of all other code.
foreach tool : ['make-disk', 'make-program']
  executable(tool, tool + '.c', kit_tool_sources, include_directories: root_include, build_by_default: false)
endforeach
executable('split-words', 'split-words.c', build_by_default: false)
static_library('kit-host', kit_host_sources, dependencies: dependency('sdl2', include_type: 'system'), include_directories: root_include, build_by_default: false)
