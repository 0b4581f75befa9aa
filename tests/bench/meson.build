# Each part is a Check program like a test's, which prints rows of a table. Only `./dev bench` builds them.
bench_parts = {
  'amiga': {'uses': [test_tours, exporters, preview], 'helpers': [fs_uae_driver, 'scenes.c']},
  'colours': {'uses': [bake], 'helpers': ['timing.c']},
  'dos': {'uses': [test_tours, exporters, preview], 'helpers': [dosbox_driver, dos_sound_scene, 'scenes.c']},
  'editor': {'uses': [ui_driver], 'helpers': ['large-blockout.c', 'large-level.c', 'timing.c']},
  'export': {'uses': [exporters], 'helpers': ['large-level.c', 'timing.c']},
  'files': {'uses': [formats], 'helpers': ['large-level.c', 'timing.c']},
  'ldtk': {'uses': [formats], 'helpers': ['timing.c']},
  'timers': {'uses': [test_tours, exporters, preview], 'helpers': [fs_uae_driver, dosbox_driver, 'scenes.c']},
  'tunes': {'uses': [bake], 'helpers': ['timing.c']},
}

bench_programs = []

foreach name, part : bench_parts
  program = executable(
    'measure-' + name,
    name + '.c',
    'table.c',
    part.get('helpers', []),
    dependencies: [test_support] + part['uses'],
    build_by_default: false,
  )
  bench_programs += program
  run_target('bench-' + name, command: program, depends: [blitloom] + part.get('runs', []), env: test_environment)
endforeach

fit_prices = executable(
  'fit-prices',
  files('prices/arenas.c', 'prices/fit.c', 'prices/main.c', 'prices/workloads.c'),
  [budget_readings, fs_uae_driver, dosbox_driver],
  dependencies: test_tours,
  build_by_default: false,
)
run_target('prices', command: fit_prices, env: test_environment)

alias_target('build-bench', bench_programs, fit_prices)
