preview_sources = files(
  '../engine/soft/amiga-blitter.c',
  '../engine/soft/amiga-chips.c',
  '../engine/soft/amiga-display.c',
  '../engine/soft/vga-display.c',
  'memory-view.c',
  'simulator.c',
)

preview_dependencies = [model, engine]
preview = declare_dependency(
  link_with: static_library('preview', preview_sources, dependencies: preview_dependencies, include_directories: root_include),
  dependencies: preview_dependencies,
  include_directories: root_include,
)
