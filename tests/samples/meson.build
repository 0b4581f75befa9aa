test_programs += [
  {'source': 'samples/test-samples.c', 'uses': [bake, formats, exporters], 'runs': [blitloom]},
  {'source': 'samples/test-sounds.c', 'uses': [test_tours, test_sound], 'runs': [blitloom]},
]
