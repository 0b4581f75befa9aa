# This fails to build if the engine uses floats, or calls anything outside itself but memcpy and memset.
engine_alone = custom_target(
  output: 'engine-alone',
  input: engine_host_sources,
  depends: engine_library,
  command: [
    cc.cmd_array(), '-std=c11', '-O1', '-ffreestanding', '-fno-stack-protector', '-mgeneral-regs-only',
    '-nostdlib', '-static', '-Wl,--entry=0,--defsym=memcpy=0,--defsym=memset=0',
    '-I', meson.project_source_root(), '-o', '@OUTPUT@', '@INPUT@',
  ],
)

test_programs += [
  {'source': 'core/engine/game/test-actor-pool.c', 'uses': [bake]},
  {'source': 'core/engine/game/test-body.c', 'uses': [bake]},
  {'source': 'core/engine/game/test-hero.c', 'uses': [bake, formats]},
  {'source': 'core/engine/game/test-pacer.c', 'uses': [bake, preview]},
  {'source': 'core/engine/game/test-play.c', 'uses': [bake]},
  {'source': 'core/engine/game/test-random-games.c', 'uses': [bake, preview]},
  {'source': 'core/engine/game/test-session.c', 'uses': [bake]},
  {'source': 'core/engine/test-sequencer.c', 'uses': [engine]},
  {'source': 'core/engine/test-sources.c', 'uses': [], 'runs': [engine_alone]},
]

foreach subject : ['actor-types', 'prefab-links', 'cues', 'levels', 'rules', 'solids']
  test_programs += {
    'source': 'core/engine/game/test-' + subject + '.c',
    'uses': [bake],
    'helpers': ['core/engine/game/drawn-game.c'],
  }
endforeach

foreach subject : ['cell-bake', 'cells']
  test_programs += {
    'source': 'core/engine/game/test-' + subject + '.c',
    'uses': [bake, preview],
    'helpers': ['core/engine/game/cell-game.c'],
  }
endforeach

subdir('soft')
