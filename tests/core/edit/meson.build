test_programs += [
  {
    'source': 'core/edit/blockout/test-auto-tiling.c',
    'uses': [formats],
    'helpers': files('../canvas/random-blockout-edits.c', 'blockout/plain-auto-tiler.c'),
    'runs': [blitloom],
  },
  {'source': 'core/edit/test-art-edits.c', 'uses': [formats]},
  {'source': 'core/edit/test-ids.c', 'uses': [formats, bake]},
  {'source': 'core/edit/test-level-edits.c', 'uses': [formats]},
  {'source': 'core/edit/test-merge-down.c', 'uses': [formats]},
  {'source': 'core/edit/test-objects.c', 'uses': [formats, canvas]},
  {'source': 'core/edit/test-paste-objects.c', 'uses': [formats]},
  {'source': 'core/edit/test-rule-forms.c', 'uses': [formats]},
  {'source': 'core/edit/test-sound-edits.c', 'uses': [formats]},
  {'source': 'core/edit/test-type-fields.c', 'uses': [formats]},
  {'source': 'core/edit/test-tools.c', 'uses': [formats]},
  {'source': 'core/edit/test-types.c', 'uses': [formats]},
]
