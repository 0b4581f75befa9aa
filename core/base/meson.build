base_sources = files(
  'dictionary.c',
  'error.c',
  'shared.c',
  'system.c',
  'task.c',
)

base_dependencies = [gio, libm]
base = declare_dependency(
  link_with: static_library('base', base_sources, dependencies: base_dependencies, include_directories: root_include),
  dependencies: base_dependencies,
  include_directories: root_include,
)
