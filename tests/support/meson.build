test_support_sources = files(
  'arena.c',
  'colour-zones.c',
  'mixture.c',
  'picture.c',
  'process.c',
  'random-project.c',
  'random-rules.c',
  'random-scene.c',
  'reference-screen.c',
  'reference-text.c',
  'reference.c',
  'rule-project.c',
  'sound/module-generator.c',
  'suite.c',
  'text-scene.c',
)

test_support_dependencies = [model, dependency('check', include_type: 'system')]
# Without the optimiser, the plain redraws would take most of the sanitized tests' time.
test_support = declare_dependency(
  link_with: static_library('test-support', test_support_sources, dependencies: test_support_dependencies, override_options: ['optimization=2']),
  dependencies: test_support_dependencies,
)

# These are apart from the rest, because they import maps and export games.
test_tours_dependencies = [test_support, formats, exporters, preview]
test_tours = declare_dependency(
  link_with: static_library('test-tours', 'every-frame.c', 'scene-tour.c', 'tour.c', dependencies: test_tours_dependencies),
  dependencies: test_tours_dependencies,
)

# Recordings, and how they are compared.
test_sound_dependencies = [test_support, bake, preview, dependency('sndfile', include_type: 'system')]
test_sound = declare_dependency(
  link_with: static_library('test-sound', 'sound/recording.c', 'sound/sound-analysis.c', 'sound/sound-comparison.c', dependencies: test_sound_dependencies),
  dependencies: test_sound_dependencies,
)
