test_programs += [
  {
    'source': 'exporters/kit/test-kit.c',
    'uses': [test_tours, exporters],
    'helpers': [fs_uae_driver, dosbox_driver, files('yard.c')],
    'runs': [blitloom],
    'suite': 'display',
  },
  {
    'source': 'exporters/kit/test-sound.c',
    'uses': [test_tours, test_sound],
    'helpers': [fs_uae_driver, dosbox_driver],
    'runs': [blitloom, openal_tap],
    'suite': 'display',
  },
]
