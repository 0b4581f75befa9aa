test_programs += [
  {
    'source': 'core/canvas/test-cache-map.c',
    'helpers': files(
      'random-band-edits.c',
      'random-blockout-edits.c',
      'random-colour-edits.c',
      'random-map-edits.c',
      'random-pixel-edits.c',
      'random-terrain-edits.c',
      'random-prefab-edits.c',
    ),
    'uses': [formats, canvas],
  },
  {'source': 'core/canvas/test-parallax.c', 'helpers': files('random-band-edits.c'), 'uses': [canvas]},
]
