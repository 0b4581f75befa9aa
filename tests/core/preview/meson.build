test_programs += [
  {
    'source': 'core/preview/test-amiga-display.c',
    'uses': [bake, preview],
    'helpers': files('display-check.c', 'scene-check.c'),
  },
  {
    'source': 'core/preview/test-vga-display.c',
    'uses': [bake, preview],
    'helpers': files('display-check.c', 'scene-check.c'),
  },
  {'source': 'core/preview/test-still-actors.c', 'uses': [bake, preview], 'helpers': files('scene-check.c')},
  {'source': 'core/preview/test-animations.c', 'uses': [bake, preview]},
]
