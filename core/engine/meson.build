# The players compile these same files for the 68000 and the 386.
engine_game_sources = files(
  'base/text.c',
  'game/actors/actor-pool.c',
  'game/actors/actor-state.c',
  'game/actors/actor-waking.c',
  'game/actors/body.c',
  'game/actors/collision.c',
  'game/actors/contact.c',
  'game/actors/hero.c',
  'game/actors/movement.c',
  'game/actors/route.c',
  'game/actors/solids.c',
  'game/camera/camera.c',
  'game/camera/framing.c',
  'game/camera/parallax.c',
  'game/cells/cell-map.c',
  'game/cells/cells.c',
  'game/cells/covers.c',
  'game/cells/redraw-queue.c',
  'game/cells/saved-cells.c',
  'game/cells/switches.c',
  'game/changed-tiles.c',
  'game/checksum.c',
  'game/clock.c',
  'game/cues.c',
  'game/level-memory.c',
  'game/pacer.c',
  'game/palette-cycles.c',
  'game/replay.c',
  'game/rules/actions.c',
  'game/rules/events.c',
  'game/rules/interpreter.c',
  'game/rules/operands.c',
  'game/rules/touches.c',
  'game/saves/save-record.c',
  'game/score.c',
  'game/session.c',
  'game/text/dialogue.c',
  'game/text/status-bar.c',
  'game/text/text-page.c',
  'game/tile-animation.c',
  'game/world.c',
  'pack/pack.c',
)

# These call a display or storage through pointers, so on DOS they must share its segment of code.
engine_drawing_sources = files('game/saves/saves.c', 'game/text/dialogue-box.c')
engine_common_sources = engine_game_sources + engine_drawing_sources

# Whatever links these defines the two functions that loader.h asks for.
engine_loader_sources = files('loader/loader.c', 'loader/unpack.c')

engine_sequencer_sources = files('audio/sequencer.c')
engine_mixer_sources = files('audio/mixer.c')

engine_amiga_sources = files(
  'amiga/aga-wraps.c',
  'amiga/bitmaps/bobs.c',
  'amiga/bitmaps/playfield.c',
  'amiga/bitmaps/ring.c',
  'amiga/bitmaps/strip-bitmap.c',
  'amiga/bitmaps/text-bitmaps.c',
  'amiga/bitmaps/tile-blits.c',
  'amiga/box-tail.c',
  'amiga/colours/aga-palette.c',
  'amiga/colours/colours.c',
  'amiga/copper.c',
  'amiga/lagged-world.c',
  'amiga/line-scroll.c',
  'amiga/list-tail.c',
  'amiga/screen.c',
  'amiga/sprites/sprite-backdrop.c',
  'amiga/sprites/sprite-covers.c',
  'amiga/sprites/sprites.c',
  'amiga/video-checksum.c',
  'amiga/video-start.c',
  'amiga/video.c',
)

# The Amiga's player links the assembly, and everything else the C of the same name.
engine_m68k_sources = files('amiga/m68k/copy-blits.S')
engine_m68k_offsets = files('amiga/m68k/offsets.c')
engine_portable_sources = files('amiga/bitmaps/copy-blits.c', 'audio/mix-loops.c')

engine_dos_sources = files(
  'vga/compositor.c',
  'vga/page-planner.c',
  'vga/screen-checksum.c',
  'vga/surface.c',
  'vga/vga-text.c',
)

# No player has these. They are for the host and the browser.
engine_soft_sources = files(
  'base/hardware-profile.c',
  'soft/amiga-bitplanes.c',
  'soft/amiga-blitter.c',
  'soft/amiga-bus.c',
  'soft/amiga-chips.c',
  'soft/amiga-colours.c',
  'soft/amiga-copper.c',
  'soft/amiga-display.c',
  'soft/amiga-sprites.c',
  'soft/fault.c',
  'soft/soft-player.c',
  'soft/soft-sound.c',
  'soft/vga-display.c',
)

engine_host_sources = engine_common_sources + engine_sequencer_sources + engine_mixer_sources
engine_host_sources += engine_amiga_sources + engine_portable_sources + engine_dos_sources + engine_soft_sources
# Without the optimiser, the models of the chips would take a third of the sanitized tests' time.
engine_library = static_library(
  'engine',
  engine_host_sources,
  'base/tally.c',
  c_args: ['-ffreestanding', '-DBL_KEEPS_TALLY'],
  include_directories: root_include,
  override_options: get_option('b_sanitize') == 'none' ? [] : ['optimization=2'],
)
engine = declare_dependency(link_with: engine_library, include_directories: root_include)
