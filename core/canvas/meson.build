canvas_sources = files(
  'actor-picture.c',
  'cache-compose.c',
  'cache-map.c',
  'shown-colours.c',
)

canvas_dependencies = [edit]
canvas = declare_dependency(
  link_with: static_library('canvas', canvas_sources, dependencies: canvas_dependencies, include_directories: root_include),
  dependencies: canvas_dependencies,
  include_directories: root_include,
)
