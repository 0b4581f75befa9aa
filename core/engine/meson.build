# The players compile these same files for the 68000 and the 386.
engine_common_sources = files(
  'game/camera.c',
  'game/actor-pool.c',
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
  'vga/surface.c',
)

engine = declare_dependency(
  link_with: static_library(
    'engine',
    engine_common_sources + engine_amiga_sources + engine_dos_sources + files('vga/vga-block.c'),
    c_args: '-ffreestanding',
    include_directories: root_include,
  ),
  include_directories: root_include,
)
