project(
  'blitloom',
  'c',
  version: '0.2.0',
  license: ['GPL-3.0-or-later', 'MIT-0', 'CC0-1.0'],
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

strict_warnings = [
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
]
# The players are built by custom commands, which Meson's own warning options do not reach.
player_warnings = ['-std=c11', '-Wall', '-Wextra'] + strict_warnings + (get_option('werror') ? ['-Werror'] : [])

add_project_arguments(
  strict_warnings,
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="blitloom"',
  '-DGETTEXT_PACKAGE="blitloom"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  language: 'c',
)

root_include = include_directories('.')
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
libm = cc.find_library('m')

# What `meson install` takes from the build.
installed_targets = []

doc_folder = get_option('datadir') / 'doc/blitloom'
manual = custom_target(
  output: 'manual',
  depfile: 'manual.d',
  command: [
    find_program('build-aux/make-manual'),
    find_program('cmark-gfm'),
    meson.project_source_root(),
    '@OUTPUT@',
    '@DEPFILE@',
  ],
  install: true,
  install_dir: doc_folder,
)
installed_targets += manual

subdir('core')
subdir('exporters')
subdir('data')
subdir('ui')
subdir('app')
subdir('app/shell')
subdir('po')
if get_option('tests')
  subdir('tests')
endif

install_data('README.md', 'CHANGELOG.md', install_dir: doc_folder)
install_subdir('docs', install_dir: doc_folder)
install_subdir('LICENSES', install_dir: doc_folder)
