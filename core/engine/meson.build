# The players compile these same files for the 68000 and the 386.
engine_common_sources = files(
  'game/camera.c',
  'game/actor-pool.c',
  'game/checksum.c',
  'game/clock.c',
  'game/hero.c',
  'pack/pack.c',
  'game/replay.c',
  'game/tile-animation.c',
  'game/status-bar.c',
  'game/collision.c',
  'game/world.c',
)

engine_amiga_sources = files(
  'amiga/bobs.c',
  'amiga/colours.c',
  'amiga/playfield.c',
  'amiga/screen.c',
  'amiga/video-checksum.c',
  'amiga/video.c',
  'amiga/copper.c',
  'amiga/ring.c',
)

engine_amiga_assembly = files(
  'amiga/m68k/actors.S',
  'amiga/m68k/changes.S',
  'amiga/m68k/plain-bobs.S',
  'amiga/m68k/pointers.S',
  'amiga/m68k/ring.S',
  'amiga/m68k/tiles.S',
)

engine_dos_sources = files(
  'vga/compositor.c',
  'vga/page-planner.c',
  'vga/screen-checksum.c',
  'vga/surface.c',
)

# No player has these. They are for the host and the browser.
engine_soft_sources = files(
  'base/hardware-profile.c',
  'soft/amiga-blitter.c',
  'soft/amiga-chips.c',
  'soft/amiga-display.c',
  'soft/vga-display.c',
  'vga/vga-block.c',
)

engine_host_sources = engine_common_sources + engine_amiga_sources + engine_dos_sources + engine_soft_sources
engine_library = static_library('engine', engine_host_sources, c_args: '-ffreestanding', include_directories: root_include)
engine = declare_dependency(link_with: engine_library, include_directories: root_include)
