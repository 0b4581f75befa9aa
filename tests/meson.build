# Each test-*.c is a program of its own, linked only with the library that it tests and what that may use.
#
# Suite "host" needs no display, and `./dev test` runs it under the sanitizers. The rest run without them:
# "display" starts Xvfb, "manual" needs no display, and "install" looks at what `meson install` puts in place.
subdir('support')

test_environment = environment({
  'BL_TEST_SOURCE_ROOT': meson.project_source_root(),
  'BL_TEST_BUILD_ROOT': meson.project_build_root(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

# Each folder adds {'source', 'uses'}, and if need be 'suite', 'helpers' (more sources) and 'runs' (programs).
test_programs = []
subdir('core/model')
subdir('core/edit')
subdir('core/formats')
subdir('fuzz')
subdir('core/engine')
subdir('core/bake')
subdir('core/canvas')
subdir('core/preview')
subdir('exporters')
subdir('exporters/amiga')
subdir('exporters/dos')
subdir('exporters/budget')
subdir('exporters/raw')
subdir('exporters/kit')
subdir('exporters/saves')
subdir('exporters/web')
subdir('ui')
subdir('app')
subdir('samples')
subdir('docs')
subdir('install')

foreach program : test_programs
  name = program['source'].replace('/test-', '-').replace('/', '-').replace('.c', '')
  test(
    name,
    executable(
      'test-' + name,
      program['source'],
      program.get('helpers', []),
      dependencies: [test_support] + program['uses'],
      build_by_default: false,
    ),
    suite: program.get('suite', 'host'),
    depends: program.get('runs', []),
    env: test_environment,
    timeout: 900,
    # The emulators take longest, so they start first.
    priority: name.startswith('exporters') ? 1 : 0,
  )
endforeach

subdir('bench')
