test_programs += [
  {'source': 'docs/test-manual.c', 'uses': [], 'runs': [blitloom, manual], 'suite': 'manual'},
  {
    'source': 'docs/test-tutorial.c',
    'uses': [ui_driver, test_tours],
    'helpers': [files('screenshots.c'), fs_uae_driver, dosbox_driver],
    'runs': [blitloom],
    'suite': 'display',
  },
]
