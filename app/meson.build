language = static_library(
  'language',
  'language.c',
  c_args: '-DBL_LOCALE_FOLDER="@0@"'.format(get_option('prefix') / get_option('localedir')),
  dependencies: gio,
  include_directories: root_include,
)

editor_program = executable('blitloom-editor', 'editor-main.c', link_with: language, dependencies: ui, install: true)

json_glib = dependency('json-glib-1.0', include_type: 'system')

blitloom = executable(
  'blitloom',
  'check-report.c',
  'check.c',
  'subcommand.c',
  'export.c',
  'game-loader.c',
  'import.c',
  'main.c',
  'render.c',
  'replay.c',
  'export-request.c',
  'run.c',
  'target-flags.c',
  c_args: [
    '-DBL_VERSION="@0@"'.format(meson.project_version()),
    '-DBL_EDITOR_PROGRAM="@0@"'.format(editor_program.name()),
  ],
  link_with: language,
  link_depends: editor_program,
  dependencies: [exporters, canvas, preview, json_glib],
  install: true,
)
