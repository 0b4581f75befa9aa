test_programs += [
  {'source': 'core/preview/test-memory-view.c', 'uses': [bake, preview]},
]
