test_programs += [
  {'source': 'fuzz/test-mutations.c', 'helpers': files('rules.c', 'targets.c'), 'uses': [formats, bake, preview]},
]

# Only clang links this, in the build that `./dev fuzz` sets up.
executable(
  'fuzzer',
  'fuzzer.c',
  'rules.c',
  'targets.c',
  '../support/rule-project.c',
  dependencies: [formats, bake, preview],
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
