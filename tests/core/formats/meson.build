test_programs += [
  {
    'source': 'core/formats/test-pictures.c',
    'helpers': files(
      'pictures/art-check.c',
      'pictures/art-import.c',
      'pictures/aseprite.c',
      'pictures/iff-anim.c',
      'pictures/palettes.c',
    ),
    'uses': [formats],
  },
  {'source': 'core/formats/test-causes.c', 'uses': [formats]},
  {'source': 'core/formats/test-csv.c', 'uses': [formats]},
  {'source': 'core/formats/test-palettes.c', 'uses': [formats], 'runs': [blitloom]},
  {'source': 'core/formats/test-reload.c', 'uses': [formats]},
  {'source': 'core/formats/test-painted-sources.c', 'uses': [formats]},
  {'source': 'core/formats/test-cell-text.c', 'uses': [formats]},
  {'source': 'core/formats/test-saving.c', 'uses': [formats]},
  {'source': 'core/formats/test-sound-files.c', 'uses': [formats, bake, preview]},
  {'source': 'core/formats/test-formats.c', 'uses': [formats]},
]
