tune_helpers = files('tracker-files.c', 'tune-file.c')

test_programs += [
  {'source': 'core/bake/test-animations.c', 'uses': [bake, preview]},
  {'source': 'core/bake/test-bake.c', 'uses': [bake]},
  {'source': 'core/bake/test-colour-merges.c', 'uses': [bake, formats, preview]},
  {'source': 'core/bake/test-features.c', 'uses': [bake]},
  {'source': 'core/bake/test-half-brite.c', 'uses': [bake, formats, preview]},
  {'source': 'core/bake/test-modules.c', 'uses': [bake], 'helpers': tune_helpers},
  {'source': 'core/bake/test-packed-files.c', 'uses': [bake, formats], 'helpers': engine_loader_sources},
  {'source': 'core/bake/test-register-order.c', 'uses': [bake, preview]},
  {'source': 'core/bake/test-scroll-speeds.c', 'uses': [bake, preview]},
  {'source': 'core/bake/test-sound-comparison.c', 'uses': [test_sound]},
  {'source': 'core/bake/test-still-actors.c', 'uses': [bake, preview], 'helpers': scene_check},
  {'source': 'core/bake/test-text.c', 'uses': [bake]},
  {'source': 'core/bake/test-tunes.c', 'uses': [test_sound], 'helpers': tune_helpers},
]
