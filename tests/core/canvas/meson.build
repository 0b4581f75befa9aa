test_programs += [
  {'source': 'core/canvas/test-cache-map.c', 'uses': [formats, canvas]},
]
